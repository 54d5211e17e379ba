"""Scrolls: reading every kind, clear-headed and confused, and the odds behind the ones that matter most."""

import re

from _items import (
    BUC,
    CAVEMAN,
    by_buc,
    do,
    effects,
    fate,
    kinds,
    listing,
    place,
    put_on,
    read_in_kit,
    ready,
    spell_out,
    take_off,
    true_name,
    wear,
    wield,
)  # fmt: skip
from _monsters import centre, get, listen, summon
from driver import Unsuitable
from probe import probe

SCROLLS = kinds("scroll")


@probe(trials=20, hero=CAVEMAN, cases=by_buc(*SCROLLS))
def read(g, case):
    """What each scroll does to the hero, the kit and the map, and whether it names the rest of the stack."""
    return read_in_kit(g, case, confused=False)


@probe(trials=20, hero=CAVEMAN, cases=tuple("uncursed " + name for name in SCROLLS))
def read_confused(g, case):
    """Confusion gives most scrolls another effect."""
    return read_in_kit(g, case, confused=True)


def enchantment(g, letter):
    found = re.search(r"[+-]\d+", true_name(g, letter))
    return found[0] if found else "gone"


@probe(trials=80, hero=CAVEMAN, cases=("blessed +0", "blessed +3", "blessed +5", "blessed +6", "uncursed +6"))
def enchant_weapon(g, case):
    """A blessed scroll gives less the higher the weapon is; above +5 the weapon usually evaporates."""
    buc, plus = case.split()
    ready(g, 1)
    letter = wield(g, plus + " long sword")
    do(g, "r" + get(g, buc + " scroll of enchant weapon"))
    return {"result": enchantment(g, letter)}


SUITS = ("+0 ring mail", "+3 ring mail", "+4 ring mail", "+4 elven mithril-coat", "+6 elven mithril-coat")


@probe(trials=60, hero=CAVEMAN, cases=SUITS)
def enchant_armour(g, suit):
    """Armour is safe to enchant up to +3, elven armour up to +5."""
    ready(g, 1)
    take_off(g, g.find("leather armor"))
    letter = wear(g, suit)
    do(g, "r" + get(g, "blessed scroll of enchant armor"))
    return {"result": enchantment(g, letter)}


@probe(trials=12, hero=CAVEMAN, cases=BUC)
def scales_to_mail(g, buc):
    """Any but a cursed scroll turns worn dragon scales into mail."""
    ready(g, 1)
    take_off(g, g.find("leather armor"))
    letter = wear(g, "+0 red dragon scales")
    do(g, "r" + get(g, buc + " scroll of enchant armor"))
    return {"result": true_name(g, letter), "ac": g.ac}


@probe(trials=120, hero=CAVEMAN, cases=BUC)
def identify_count(g, buc):
    """A known scroll identifies one item, or with luck or a blessing several or all."""
    ready(g, 1)
    scroll = get(g, buc + " scroll of identify")
    g.identify()
    rings = [get(g, "ring of " + name) for name in kinds("ring")[6:12]]
    do(g, "r" + scroll)
    return {"identified": sum("ring of" in g.inventory[letter] for letter in rings)}


@probe(trials=100, hero=CAVEMAN, cases=BUC)
def create_monster_count(g, buc):
    """One monster, rarely a few, and a crowd if cursed."""
    ready(g, 1)
    centre(g)
    do(g, "r" + get(g, buc + " scroll of create monster"))
    return {"monsters": len(g.monsters())}


@probe(trials=24, hero=CAVEMAN, cases=BUC)
def genocide(g, buc):
    """Blessed wipes out a class and uncursed a species; cursed sends in four to six."""
    ready(g)
    centre(g)
    for name in ("red mold", "green mold"):
        summon(g, name)
    do(g, "r" + get(g, buc + " scroll of genocide"), text="F" if buc == "blessed" else "red mold")
    return {name: sum(m.name == name for m in g.monsters()) for name in ("red mold", "green mold")}


@probe(trials=24, hero=CAVEMAN, cases=by_buc("taming", "scare monster", "fire", "earth"))
def beside_a_monster(g, case):
    """What the scrolls that reach the next square do to a hostile monster there."""
    ready(g, 14)
    centre(g)
    scroll = get(g, spell_out(case, "scroll"))
    monster = summon(g, "hostile " + ("blue jelly" if "scare" in case or "taming" in case else "ettin zombie"))
    before = listen(g, monster.pos)
    do(g, "r" + scroll, spot=monster.pos)
    return fate(g, monster, before)


@probe(trials=16, hero=CAVEMAN, cases=BUC)
def earth(g, buc):
    """Boulders fall around a reader unless the scroll is cursed, and on them unless it is blessed."""
    ready(g)
    centre(g)
    hp = g.hp
    do(g, "r" + get(g, buc + " scroll of earth"))
    around = sum(kind == g.nh.ROCK_CLASS and g.adjacent(pos) for kind, pos in g.objects())
    return {"around": around, "on hero": any("boulder" in name for name in g.look()), "hurt": g.hp < hp}


@probe(trials=12, hero=CAVEMAN, cases=BUC)
def scare_monster_pickups(g, buc):
    """Picking the scroll up wears it out: first the blessing goes, then it turns to dust."""
    ready(g, 1)
    place(g)
    if g.look():
        raise Unsuitable
    letter, states = get(g, buc + " scroll of scare monster"), []
    while letter and len(states) < 5:
        do(g, "d" + letter + ",")
        letter = g.find("scroll")
        states.append(true_name(g, letter))
    return {"states": "; ".join(states), "floor": listing(g.look())}


@probe(trials=16, hero=CAVEMAN, cases=("seen", "unseen"))
def read_blind(g, state):
    """A blind hero can read a scroll only if its label has been seen."""
    ready(g, 1)
    scroll = get(g, "scroll of enchant weapon") if state == "seen" else None
    put_on(g, "blindfold")
    scroll = scroll or get(g, "scroll of enchant weapon")
    do(g, "r" + scroll)
    return {"read": scroll not in g.inventory}


@probe(trials=16, hero=CAVEMAN, cases=BUC)
def remove_curse_frees(g, buc):
    """Even a cursed scroll lifts punishment; the ball is left on the floor."""
    ready(g)
    do(g, "r" + get(g, "scroll of punishment"))
    scroll = get(g, buc + " scroll of remove curse")
    return {"loses": effects(g, "r" + scroll, scroll)["loses"], "ball": any("ball" in name for name in g.look())}
