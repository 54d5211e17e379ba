"""Wands: every kind at oneself, at a monster and in the dust; damage, charges, wresting and recharging."""

import re

from _items import (
    BUC,
    CAVEMAN,
    charges,
    do,
    effects,
    fate,
    harm,
    kinds,
    line_up,
    listing,
    needs_row,
    place,
    put_on,
    ready,
    respond,
    wear,
)  # fmt: skip
from _monsters import centre, get, lane, listen, summon
from driver import Unsuitable
from probe import probe

WANDS = kinds("wand")
AIMED = WANDS[WANDS.index("striking") :]


@probe(trials=20, hero=CAVEMAN, cases=WANDS)
def at_self(g, name):
    """What each wand does to its user, whether that names it, and that it costs a charge."""
    ready(g)
    place(g)
    wand = get(g, f"wand of {name} (0:5)")
    outcome = effects(g, "z" + wand, wand)
    if name == "polymorph":  # the numbers follow the form drawn
        return {"polymorphed": "polymorphed" in outcome["gains"]}
    return outcome | {"identified": "wand of" in g.inventory.get(wand, ""), "charges": charges(g, wand)}


@probe(trials=20, hero=CAVEMAN, cases=AIMED)
def at_monster(g, name):
    """What each aimed wand does to a monster without magic resistance, and whether that names it."""
    ray = name in AIMED[AIMED.index("magic missile") :]
    needs_row(g, 7 if ray else 1)
    ready(g, 14)
    wand = get(g, f"wand of {name} (0:5)")
    put_on(g, "amulet of ESP")
    monster = line_up(g, "warhorse", 5) if ray else summon(g, "sleeping hostile warhorse")
    before, exp = listen(g, monster.pos), g.exp
    do(g, "z" + wand, way=g.toward(monster.pos))
    return {"identified": "wand of" in g.inventory.get(wand, ""), "killed": g.exp > exp} | fate(g, monster, before)


ENGRAVING_CLUES = (
    "bugs on the floor slow down", "bugs on the floor speed up", "bugs on the floor stop moving", "riddled by bullet",
    "ice cubes", "unsuccessfully fights", "vanishes", "Gravel flies", "Flames fly", "Lightning arcs", "lit field",
)  # fmt: skip


@probe(trials=16, hero=CAVEMAN, cases=WANDS)
def engrave(g, name):
    """The engraving test: each wand's stock clue, whether it names the wand, and what is left on the floor."""
    ready(g)
    place(g)
    wand = get(g, f"wand of {name} (0:5)")
    g.send("E-")
    g.line("x")
    first = len(g.log)
    g.send("E" + wand)
    for _ in range(4):
        g.answer("add to the current engraving", "n")
        if re.search("What do you want to (write|engrave|burn|add)", g.message):
            g.line("Elbereth")
        elif "do you wish" in g.message:
            g.line("apple")
    respond(g)
    text = " ".join(g.log[first:])
    floor = re.search("in the dust|engraved|burned", g.send(":"))
    return {
        "clue": listing(clue for clue in ENGRAVING_CLUES if clue in text),
        "identified": "wand of" in g.inventory[wand],
        "floor": floor[0] if floor else "bare",
        "blind": g.has("BLIND"),
        "charges": charges(g, wand),
    }


@probe(trials=50, hero=CAVEMAN, cases=("striking", "magic missile", "fire", "cold", "lightning"))
def damage_to_self(g, name):
    """The dice of a wand turned on its user."""
    ready(g, 9 if name in ("striking", "magic missile") else 30)  # from level 10 wounds heal in leaps
    wand, hp = get(g, f"wand of {name} (0:5)"), g.hp
    do(g, "z" + wand)
    return {"damage": hp - g.hp}


@probe(trials=30, hero=CAVEMAN, cases=("striking", "magic missile", "fire", "cold", "lightning"))
def damage_to_monster(g, name):
    """The dice of one bolt, on a row too long for it to bounce back."""
    needs_row(g, 9)
    ready(g, 30)
    wand = get(g, f"wand of {name} (0:5)")
    put_on(g, "amulet of ESP")
    monster = line_up(g, "baluchitherium")
    return {"damage": harm(g, monster, lambda: do(g, "z" + wand, way="l"))}


GUARDS = (
    "fire, ring of fire resistance", "cold, ring of cold resistance", "lightning, ring of shock resistance",
    "magic missile, cloak of magic resistance", "striking, cloak of magic resistance",
    "death, cloak of magic resistance", "polymorph, amulet of unchanging", "fire, amulet of reflection",
)  # fmt: skip


@probe(trials=16, hero=CAVEMAN, cases=GUARDS)
def resisted(g, case):
    """The matching resistance stops a wand turned on oneself, death aside; reflection does not."""
    name, guard = case.split(", ")
    ready(g, 20)
    (wear if "cloak" in guard else put_on)(g, guard)
    outcome = effects(g, "z" + get(g, f"wand of {name} (0:5)"))
    return {"hurt": outcome["hp"] < 0, "died": "died" in outcome, "polymorphed": "polymorphed" in outcome["gains"]}


@probe(trials=60, hero=CAVEMAN, cases=("+0 leather cloak", "+40 leather cloak", "+0 shield of reflection"))
def rebound(g, gear):
    """A ray comes back off a near wall and hits its maker by armour class, unless reflected."""
    needs_row(g, 8)
    ready(g, 9)
    wear(g, gear)
    lane(g, 8)
    if g.terrain((g.x - 1, g.y)) != "wall":
        raise Unsuitable
    wand, hp = get(g, "wand of magic missile (0:5)"), g.hp
    do(g, "z" + wand, way="h")
    return {"damage": hp - g.hp}


@probe(trials=30, hero=CAVEMAN, cases=("light", "striking", "wishing"))
def charges_when_made(g, name):
    """Undirected wands start with 11 to 15 charges, aimed ones with 4 to 8, wishing with 1 to 3."""
    g.require_quiet()
    return {"charges": charges(g, get(g, "wand of " + name))}


@probe(trials=40, hero=CAVEMAN)
def wresting(g):
    """An empty wand gives one last charge, once in 121 tries, and turns to dust."""
    ready(g, 1)
    put_on(g, "ring of slow digestion")
    wand, tries = get(g, "wand of nothing (0:0)"), 0
    while tries < 300 and wand in g.inventory:
        for _ in range(10):
            if "direction" in g.send("z" + wand):
                g.send(".")
                break
        tries += 10
    return {"tries": tries}


RECHARGES = (
    *(buc + " cold (0:0)" for buc in BUC), "blessed light (0:0)", "blessed cold (0:8)", "blessed cold (4:0)",
    "blessed cold (7:0)", "blessed wishing (0:0)", "uncursed wishing (0:0)", "blessed wishing (1:0)",
)  # fmt: skip


@probe(trials=50, hero=CAVEMAN, cases=RECHARGES)
def recharge(g, case):
    """Charges gained by the scroll's blessing; the odds of a blast grow with the cube of past recharges."""
    buc, name = case.split(" ", 1)
    ready(g, 10)
    wand = get(g, "wand of " + name)
    do(g, "r" + get(g, buc + " scroll of charging"), item=wand)
    return {"charges": charges(g, wand), "times": listing(re.findall(r"\((\d):", g.inventory.get(wand, "")))}


@probe(trials=24, hero=CAVEMAN, cases=("down", "up"))
def dig_vertically(g, way):
    """Digging down drops the hero a level; digging up drops a rock on their head."""
    ready(g)
    centre(g)
    wand, hp = get(g, "wand of digging (0:5)"), g.hp
    do(g, "z" + wand, way=">" if way == "down" else "<")
    if way == "down":
        return {"depth": g.depth}
    return {"depth": g.depth, "damage": hp - g.hp, "rock": any("rock" in name for name in g.look())}


@probe(trials=16, hero=CAVEMAN)
def dig_through_wall(g):
    """A dig beam opens a room's wall."""
    ready(g, 1)
    lane(g, 4)
    wall = g.x - 1, g.y
    if g.terrain(wall) != "wall":
        raise Unsuitable
    do(g, "z" + get(g, "wand of digging (0:5)"), way="h")
    return {"wall": str(g.terrain(wall))}


@probe(trials=20, hero=CAVEMAN, cases=tuple(name for name in WANDS if name not in ("polymorph", "create monster")))
def broken(g, name):
    """Applying a wand breaks it, and lets all its charges loose around the hero."""
    ready(g, 30)
    centre(g)
    wand, hp = get(g, f"wand of {name} (0:4)"), g.hp
    g.send("a" + wand)
    respond(g, g.answer("really sure", "y"))
    return {"kept": wand in g.inventory, "hurt": g.hp < hp, "pits": len(g.cells("trap")) > 2}


@probe(trials=20, hero=CAVEMAN, cases=("cold", "fire", "cold, fire"))
def over_water(g, case):
    """Cold freezes a pool and fire melts it again; fire alone boils it down to a pit."""
    needs_row(g, 9)
    ready(g, 30)
    row = lane(g, 9)
    put_on(g, "ring of levitation")
    g.teleport(row[1])
    g.wish("pool")
    g.teleport(row[0])
    for name in case.split(", "):
        do(g, "z" + get(g, f"wand of {name} (0:5)"), way="l")
    return {"is": g.terrain(row[1]) if g.terrain(row[1]) in ("ice", "pool") else "dry"}


@probe(trials=60, hero=CAVEMAN, cases=BUC)
def polypile(g, buc):
    """Some of a polymorphed pile shudders into nothing: cursed things most, blessed ones least."""
    ready(g)
    place(g)
    for name in ("helmet", "plate mail", "low boots", "small shield", "leather gloves", "leather cloak"):
        g.send("d" + get(g, f"{buc} +0 {name}"))
    do(g, "z" + get(g, "wand of polymorph (0:5)"), way=">")
    g.require_quiet()
    return {"left": len(g.look())}
