"""Prayer, altars and sacrifice, read through the numbers that ^X shows in wizard mode."""

from _dungeon import (
    altar_alignment,
    begin,
    face_wall,
    furnish,
    get,
    grant,
    offer,
    pray,
    put_down,
    rest,
    standing,
)  # fmt: skip
from driver import Unsuitable, ctrl
from probe import probe

CAVEMAN = "cav-hum-mal-law"
BARBARIAN = "bar-hum-mal-neu"  # starts in good standing
ROGUE = "rog-hum-mal-cha"


def nearly_dead(g):
    wall = face_wall(g)
    for _ in range(30):
        if g.hp > 5 and g.terrain(wall) == "wall":
            g.send("h" if "direction" in g.send(ctrl("d")) else ".")
    if g.deaths or g.hp > 5:
        raise Unsuitable


@probe(trials=12, hero="{case}", cases=("val-hum-fem-law", BARBARIAN, "wiz-hum-mal-neu", "kni-hum-mal-law"))
def at_the_start(g, _hero):
    """The prayer timeout starts at 300 and falls by one a turn; some roles start with 10 alignment."""
    first = standing(g)
    rest(g, 50)
    return {"record": first.record, "luck": first.luck, "timeout": first.timeout, "later": standing(g).timeout + g.turn}


@probe(trials=80)
def too_soon(g):
    """Praying too soon costs 3 luck and angers the god, who may dull the hero's wits."""
    begin(g)
    wisdom = g.wis
    pray(g)
    now = standing(g)
    return {"luck": now.luck, "anger": now.anger, "died": g.deaths > 0, "turn": g.turn, "wisdom": g.wis - wisdom}


@probe(trials=80, hero=BARBARIAN)
def in_good_time(g):
    """A prayer in good time takes three turns and sets a new, widely spread timeout of around 350."""
    rest(g, 300)
    start = g.turn
    pray(g)
    now = standing(g)
    return {"turns": g.turn - start, "timeout": now.timeout, "luck": now.luck, "anger": now.anger}


@probe(trials=15, hero=BARBARIAN, cases=("50", "110"))
def low_hit_points(g, turns):
    """Serious trouble is heard once the timeout is down to 200; low hit points are then restored."""
    rest(g, int(turns))
    nearly_dead(g)
    pray(g)
    g.require_quiet()
    return {"healed": g.hp == g.hpmax and not g.deaths, "anger": standing(g).anger}


@probe(trials=15, hero=BARBARIAN)
def weak_from_hunger(g):
    """A hero weak from hunger is fed to 900."""
    rest(g, 855)
    pray(g)
    return {"nutrition": g.nutrition, "state": g.hunger}


@probe(trials=15, hero=BARBARIAN, cases=("petrifying", "becoming slime", "strangling", "fatally sick"))
def deadly_trouble(g, trouble):
    """Prayer cures the deadly afflictions."""
    begin(g)
    grant(g, trouble)
    g.send("s")
    before = g.condition
    pray(g, favoured=True)
    return {"before": before, "after": g.condition, "died": g.deaths > 0}


@probe(trials=50, hero=BARBARIAN, cases=("floor", "neutral altar"))
def minor_trouble(g, place):
    """Without luck, small troubles such as confusion are mended only at an altar, and only sometimes."""
    furnish(g, place) if place != "floor" else begin(g)
    grant(g, "confused")
    pray(g, favoured=True)
    return {"cured": not g.has("CONF")}


@probe(trials=12, cases=("lawful", "chaotic"))
def holy_water(g, altar):
    """Water on the altar of a pleased god is blessed; on another god's altar it is cursed."""
    furnish(g, altar + " altar")
    put_down(g, "2 uncursed potions of water")
    rest(g, standing(g).timeout)
    pray(g)
    g.send(",")
    g.cancel()
    g.identify()
    if not (letter := g.find("water")):
        raise Unsuitable
    return {"water": g.inventory[letter], "angry": standing(g).anger > 0}


@probe(trials=12, cases=("blessed", "uncursed", "cursed", "cursed, blind"))
def altar_shows_curses(g, case):
    """Dropping a thing on an altar shows whether it is blessed or cursed, to a hero who can see."""
    furnish(g, "neutral altar")
    letter = get(g, case.split(",")[0] + " leather armor")
    if "blind" in case:
        grant(g, "blinded")
    g.send("d" + letter)
    return {"floor": "|".join(g.look())}


@probe(trials=15, hero="{case:.15}", cases=(BARBARIAN + " jackal", BARBARIAN + " troll", ROGUE + " ogre"))
def sacrifice_shortens_timeout(g, case):
    """A fresh corpse takes an amount off the timeout by the monster's difficulty, more for chaotic gods."""
    furnish(g, ("chaotic" if case.startswith(ROGUE) else "neutral") + " altar")
    put_down(g, case[16:] + " corpse")
    before, start = standing(g).timeout, g.turn
    offer(g)
    return {"shortened": before - standing(g).timeout - (g.turn - start), "left": bool(g.find("corpse") or g.look())}


@probe(trials=50, hero=BARBARIAN, cases=("2", "3"))
def luck_and_gifts(g, level):
    """With no timeout a sacrifice brings luck, or from level 3 one time in ten an artifact."""
    furnish(g, "neutral altar", int(level))
    put_down(g, "8 mind flayer corpses")
    for _ in range(3):
        if standing(g).timeout:
            offer(g)
    for sacrifices in range(1, 5):  # noqa: B007
        offer(g)
        if gift := any("corpse" not in item for item in g.look()):
            break
    return {"luck": standing(g).luck, "gift": gift, "sacrifices": sacrifices}


@probe(trials=50, hero=BARBARIAN, cases=("1", "12"))
def converting_an_altar(g, level):
    """Sacrifice wins over another god's altar more often with level, for a point of luck won or lost."""
    furnish(g, "chaotic altar", int(level))
    offer(g, "jackal corpse")
    return {"altar": altar_alignment(g), "luck": standing(g).luck, "hero": g.align}


@probe(trials=15, hero="{case:.15}", cases=(BARBARIAN + " neutral", ROGUE + " chaotic", ROGUE + " lawful"))
def own_kind(g, case):
    """Offering one's own race stains a lawful or neutral altar chaotic; only chaotic gods approve."""
    furnish(g, case[16:] + " altar")
    before = standing(g)
    offer(g, "human corpse")
    now = standing(g)
    return {"altar": altar_alignment(g), "luck": now.luck, "angry": now.anger > 0, "record": now.record - before.record}


@probe(trials=15, hero=BARBARIAN)
def stale_corpse(g):
    """A corpse more than 50 turns old is worthless."""
    furnish(g, "neutral altar")
    letter = get(g, "lichen corpse")
    rest(g, 60)
    before = standing(g).timeout + g.turn
    g.ext("offer")
    g.send(letter)
    return {"kept": letter in g.inventory, "shortened": before - standing(g).timeout - g.turn}


@probe(trials=20, hero=BARBARIAN)
def no_help_in_gehennom(g):
    """In Gehennom prayer mends nothing."""
    g.go_to_level("valley")
    company = g.monsters()
    grant(g, "fatally sick")
    pray(g, favoured=True)
    if company or g.deaths:
        raise Unsuitable
    return {"cured": not g.has("TERMILL") and not g.has("FOODPOIS")}
