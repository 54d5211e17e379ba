"""Potions: drinking every kind, how long effects last, what cures what, dipping and mixing."""

from _items import (
    BUC,
    CAVEMAN,
    by_buc,
    count,
    dip,
    do,
    effects,
    injure,
    kinds,
    lasts,
    listing,
    place,
    put_on,
    quaff,
    ready,
    spell_out,
    traits,
    true_name,
)  # fmt: skip
from _monsters import get
from driver import Unsuitable
from probe import probe


@probe(trials=20, hero=CAVEMAN, cases=by_buc(*kinds("potion")))
def drink(g, case):
    """What each potion does to a healthy hero, and whether drinking it names the rest of the stack."""
    ready(g, empty="monster detection" not in case)
    place(g)
    letter = get(g, spell_out(case, "potion", 2))
    outcome = effects(g, "q" + letter, letter)
    if "polymorph" in case:  # the numbers follow the form drawn
        return {"polymorphed": "polymorphed" in outcome["gains"]}
    rest = g.inventory.get(letter, "")
    return outcome | {"left": count(rest), "identified": "potion of" in rest}


@probe(trials=50, hero=CAVEMAN, cases=by_buc("healing", "extra healing"))
def healing_amount(g, case):
    """Blessing adds dice to the healing and a curse takes them away."""
    ready(g, 30)
    injure(g, 80)
    hp, most = g.hp, g.hpmax
    quaff(g, spell_out(case, "potion"))
    return {"healed": g.hp - hp, "maximum gained": g.hpmax - most}


@probe(trials=50, hero=CAVEMAN, cases=BUC)
def energy_amount(g, buc):
    """Gain energy moves the maximum, and current power three times as far, though never above the maximum."""
    ready(g, 20)
    power, most = g.pw, g.pwmax
    quaff(g, buc + " potion of gain energy")
    return {"power": g.pw - power, "maximum": g.pwmax - most}


CONDITION = {"confusion": "CONF", "booze": "CONF", "blindness": "BLIND", "hallucination": "HALLU", "levitation": "LEV"}


@probe(trials=30, hero=CAVEMAN, cases=by_buc(*CONDITION))
def duration(g, case):
    """How long a potion's condition lasts depends on its blessing."""
    ready(g)
    place(g)
    put_on(g, "ring of slow digestion")
    name = case.split()[1]
    quaff(g, spell_out(case, "potion"))
    step = {"confusion": 1, "booze": 1, "levitation": 10}.get(name, 25)
    return {"turns": lasts(g, lambda: g.has(CONDITION[name]), 1500, step)}


@probe(trials=20, hero=CAVEMAN, cases=by_buc("healing", "extra healing", "full healing", "sickness", "see invisible"))
def cures(g, case):
    """Which potions end blindness and hallucination."""
    ready(g)
    letters = [get(g, name) for name in ("potion of hallucination", "potion of blindness", spell_out(case, "potion"))]
    for letter in letters[:2]:
        do(g, "q" + letter)
    if not (g.has("BLIND") and g.has("HALLU")):
        raise Unsuitable
    do(g, "q" + letters[2])
    return {"blind": g.has("BLIND"), "hallucinating": g.has("HALLU")}


@probe(trials=16, hero=CAVEMAN, cases=("paralysis", "sleeping"))
def free_action(g, name):
    """A ring of free action shrugs off both potions that hold the hero still."""
    ready(g)
    put_on(g, "ring of free action")
    start = g.turn
    quaff(g, "potion of " + name)
    return {"turns": g.turn - start}


@probe(trials=16, hero=CAVEMAN)
def cursed_gain_level(g):
    """Below the first level, the cursed potion lifts the hero one floor and gives no experience."""
    g.go_to_level(3)
    quaff(g, "cursed potion of gain level")
    return {"depth": g.depth, "level": g.xl}


@probe(trials=16, hero="{case}", cases=("val-hum-fem-law", "bar-hum-mal-cha"))
def holy_and_unholy_water(g, _hero):
    """Unholy water burns the lawful, and holy water the chaotic."""
    ready(g)
    outcome = {}
    for buc in ("blessed", "cursed"):
        hp = g.hp
        quaff(g, buc + " potion of water")
        outcome[buc + " hurts"] = g.hp < hp
    return outcome


@probe(trials=12, hero=CAVEMAN, cases=tuple(f"{item} in {water}" for item in BUC for water in BUC))
def dip_in_water(g, case):
    """Holy and unholy water move an item one step between cursed and blessed, and are used up only if they do."""
    item, water = case.split(" in ")
    ready(g, 1)
    letter, potion = get(g, item + " +0 quarterstaff"), get(g, water + " potion of water")
    dip(g, letter, potion)
    return {"shown": g.inventory[letter], "water kept": potion in g.inventory, "is": true_name(g, letter)}


MIXTURES = (
    "healing + speed", "healing + gain level", "healing + gain energy", "extra healing + gain level",
    "full healing + gain energy", "gain level + confusion", "gain energy + fruit juice", "gain level + booze",
    "fruit juice + sickness", "fruit juice + enlightenment", "fruit juice + speed", "enlightenment + levitation",
    "sleeping + blindness", "healing + acid", "acid + healing",
)  # fmt: skip


@probe(trials=60, hero=CAVEMAN, cases=MIXTURES)
def alchemy(g, case):
    """Some pairs make a set potion, diluted; the rest give a random one; acid, or bad luck, explodes."""
    ready(g)
    first, second = (get(g, "potion of " + name) for name in case.split(" + "))
    hp = g.hp
    dip(g, first, second)
    hurt = g.hp < hp
    g.identify()
    return {"result": listing(name for name in g.inventory.values() if "potion" in name), "hurt": hurt}


DIPS = (
    "unicorn horn in sickness", "unicorn horn in blindness", "unicorn horn in confusion",
    "unicorn horn in hallucination", "unicorn horn in speed", "amethyst in booze", "5 darts in sickness",
    "long sword in sickness", "5 poisoned darts in healing", "rusty long sword in oil", "long sword in acid",
    "scroll of light in water", "long sword in water",
)  # fmt: skip


@probe(trials=20, hero=CAVEMAN, cases=DIPS)
def dip_item(g, case):
    """Horns and amethysts purify, sickness coats missiles, oil removes rust, water blanks and rusts."""
    item, name = case.split(" in ")
    ready(g, 1)
    letter = get(g, item.replace("5 ", "5 uncursed +0 ") if item[0] == "5" else "+0 " + item)
    dip(g, letter, get(g, "potion of " + name))
    return {"item": true_name(g, letter), "potion": listing(n for n in g.inventory.values() if "potion" in n)}


@probe(trials=20, hero=CAVEMAN, cases=("potion of speed", "diluted potion of speed", "potion of acid"))
def dilute(g, item):
    """A fountain dilutes a potion, then turns it to water; acid boils away."""
    ready(g)
    place(g, "fountain")
    letter = get(g, "blessed " + item)
    g.ext("dip")
    g.send(letter)
    g.answer("fountain?", "y")
    g.cancel()
    return {"is": true_name(g, letter)}


@probe(trials=20, hero=CAVEMAN, cases=by_buc("speed", "invisibility", "see invisible"))
def what_stays(g, case):
    """Which of these gifts outlast the potion's timer."""
    ready(g)
    put_on(g, "ring of slow digestion")
    before = traits(g)
    quaff(g, spell_out(case, "potion"))
    outcome = {}
    for turn, wait in ((25, 25), (100, 75), (200, 100), (900, 700)):
        g.wait(wait)
        outcome[f"after {turn}"] = listing(traits(g) - before)
    return outcome


@probe(trials=12, hero=CAVEMAN, cases=kinds("potion", "polymorph", "oil"))
def overhead(g, name):
    """A potion thrown straight up comes down on the hero, who breathes it."""
    ready(g)
    place(g)
    letter = get(g, "uncursed potion of " + name)
    outcome = effects(g, "t" + letter, letter, way="<")
    return {key: outcome[key] for key in ("asked", "gains", "loses")} | {"held": outcome["turn"] > 1}


@probe(trials=40, hero=CAVEMAN, cases=("12 potions of healing", "12 diluted potions of healing"))
def batch(g, stack):
    """Only part of a large stack is mixed."""
    ready(g, 14)
    first = get(g, stack.replace("12 ", "12 uncursed "))
    dip(g, first, get(g, "potion of gain energy"))
    return {"left": count(g.inventory.get(first))}


@probe(trials=20, hero=CAVEMAN)
def oily_fingers(g):
    """Cursed oil spills, and the weapon and a ring then slip to the floor."""
    ready(g)
    place(g)
    ring, club = put_on(g, "uncursed ring of warning"), g.find("club")
    dip(g, get(g, "dagger"), get(g, "cursed potion of oil"))
    g.wait(2)
    return {"club kept": club in g.inventory, "ring kept": ring in g.inventory}
