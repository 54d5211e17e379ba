"""Fountains, sinks, thrones, graves, water, lava, ice, digging and engraving."""

import re

from _dungeon import (
    TOURIST,
    attributes,
    begin,
    centre,
    east_of,
    engrave,
    engraving,
    equip,
    face_wall,
    furnish,
    get,
    grant,
    lost,
    move,
    spring,
    timed,
    underfoot,
)  # fmt: skip
from driver import Unsuitable, ctrl
from probe import probe


def company(g):
    return "+".join(sorted({monster.name for monster in g.monsters()})) or "none"


def drink(g):
    g.send("q")
    g.answer("Drink from", "y")
    g.answer("Dry up", "y")
    g.cancel()


@probe(trials=250)
def fountain_drink(g):
    """A drink may refresh, sicken, poison or call up snakes, a nymph or a demon; a third of drinks dry it."""
    furnish(g, "fountain", 5)
    nutrition, strength = g.nutrition, g.str125
    drink(g)
    names = company(g)
    return {
        "fed": g.nutrition >= nutrition,
        "sickened": g.nutrition < nutrition - 8,
        "weakened": g.str125 < strength,
        "pools": bool(g.cells("pool")),
        "dried": underfoot(g) != "fountain",
    } | {name: name in names for name in ("water moccasin", "water demon", "water nymph")}


@probe(trials=120, hero="{case:.15}", cases=("val-hum-fem-law 5", "val-hum-fem-law 4", "val-hum-fem-neu 5"))
def excalibur(g, case):
    """From level 5, one dip in six of a long sword makes Excalibur for the lawful, and curses it for others."""
    furnish(g, "fountain", int(case[16:]))
    g.ext("dip")
    g.send("a")
    g.answer("into the fountain?", "y")
    g.answer("Dry up", "y")
    g.cancel()
    sword = g.inventory.get("a", "")
    return {"Excalibur": "Excalibur" in sword, "rusty": "rusty" in sword, "cursed": " cursed" in sword,
            "dried": underfoot(g) != "fountain"}  # fmt: skip


@probe(trials=150)
def sink_kick(g):
    """Kicking a sink mostly just rings; it may bring up a pudding, a dishwasher or, once, a ring."""
    spot = east_of(g, "sink", 5)
    g.send(ctrl("d") + "h")
    g.cancel()
    names = company(g)
    return {"pudding": "black pudding" in names, "dishwasher": "cubus" in names, "ring": (4, spot) in g.objects()}


@probe(trials=20, cases=("searching", "slow digestion", "fire resistance"))
def ring_down_the_sink(g, ring):
    """A ring dropped in a sink is nearly always lost, unless it is of searching or slow digestion."""
    furnish(g, "sink")
    g.send("d" + get(g, "ring of " + ring))
    g.cancel()
    return {"kept": bool(g.find(" ring")) or any(" ring" in item for item in g.look())}


@probe(trials=200)
def throne(g):
    """One sitting in three does one of thirteen things, and the throne vanishes one time in three."""
    furnish(g, "throne", 8)
    get(g, "100 gold pieces")
    before, hp = sum(attributes(g).values()), g.hp
    g.ext("sit")
    asked = {word: word in g.message for word in ("wish", "genocide")}
    if asked["genocide"]:
        g.line("none")
    g.cancel()
    change = sum(attributes(g).values()) - before
    return asked | {
        "attributes": (change > 0) - (change < 0), "hurt": g.hp < hp, "robbed": not g.gold, "court": bool(g.monsters()),
        "confused": g.has("CONF"), "gone": underfoot(g) != "throne",
    }  # fmt: skip


@probe(trials=100)
def grave_digging(g):
    """Digging up a grave yields a corpse, a zombie, a mummy or nothing."""
    furnish(g, "grave", 10)
    g.send("a" + get(g, "pick-axe") + ">")
    g.cancel()
    names = company(g)
    return {"zombie": "zombie" in names or "ghoul" in names, "mummy": "mummy" in names,
            "corpse": any("corpse" in item for item in g.look()), "depth": g.depth}  # fmt: skip


@probe(trials=40, hero=TOURIST)
def falling_in_water(g):
    """A hero who walks into water crawls out beside it, with scrolls blanked and potions diluted."""
    get(g, "long sword")
    spot = east_of(g, "pool")
    spring(g)
    return {"out": g.adjacent(spot), "died": g.deaths > 0, "blanked": bool(g.find("unlabeled|blank")),
            "diluted": bool(g.find("diluted")), "rusted": bool(g.find("rusty.*sword"))}  # fmt: skip


@probe(trials=12, cases=("pool, nothing", "pool, levitating", "pool, water walking boots",
                         "lava, nothing", "lava, levitating", "lava, fire resistance"))  # fmt: skip
def crossing(g, case):
    """Levitation clears water and lava, water walking boots water; lava kills, or mires the fire resistant."""
    liquid, aid = case.split(", ")
    begin(g)
    centre(g)
    equip(g, "ring of levitation")
    spot = g.pos
    g.wish(liquid)
    if not move(g, (1, 0)):
        raise Unsuitable
    g.send("R")
    g.answer("remove", g.find("on right hand") or "\x1b")
    if aid != "nothing":
        equip(g, aid) if "boots" in aid else grant(g, aid)
    spring(g)
    stands = g.pos == spot and not g.deaths
    return {"died": g.deaths > 0, "stands there": stands, "walks on": stands and move(g, (0, 1))}


@probe(trials=20, cases=("pool", "moat"))
def freezing(g, water):
    """Cold turns water to ice that bears the hero, and fire melts it again."""
    spot = east_of(g, water, 14)
    equip(g, "amulet of reflection")
    g.send("z" + get(g, "wand of cold (0:5)") + "h")
    frozen = g.terrain(spot)
    g.send("z" + get(g, "wand of fire (0:5)") + "h")
    g.cancel()
    g.require_quiet()
    return {"frozen": str(frozen), "thawed": g.terrain(spot) != "ice"}


@probe(trials=30, hero="{case}", cases=("val-hum-fem-law", "val-dwa-fem-law"))
def digging_down(g, _hero):
    """A pick-axe makes a pit and then a hole to the next level; dwarves dig faster."""
    begin(g)
    centre(g)
    letter, start = get(g, "+0 pick-axe"), g.turn
    g.send("a" + letter + ">")
    outcome = {"first go": g.turn - start, "depth after one": g.depth}
    for _ in range(4):
        if g.depth == 1:
            g.require_quiet()
            g.send("a" + letter + ">")
    return outcome | {"turns": g.turn - start, "depth": g.depth}


@probe(trials=30)
def digging_a_wall(g):
    """A pick-axe opens a doorway in a room's wall in a few turns."""
    begin(g)
    wall = face_wall(g)
    if wall[0] < 2:
        raise Unsuitable
    turns = timed(g, "a" + get(g, "+0 pick-axe") + "h")
    g.require_quiet()
    return {"turns": turns, "left": str(g.terrain(wall))}


@probe(trials=30)
def wand_of_digging(g):
    """The wand tunnels many squares at once, and pointed down drops the hero exactly one level."""
    begin(g)
    wall = face_wall(g)
    g.reveal_map()
    line = [(wall[0] - n, wall[1]) for n in range(1, 15)]
    if wall[0] < 16 or any(g.terrain(pos) != "stone" for pos in line[:8]):
        raise Unsuitable
    letter = get(g, "wand of digging (0:5)")
    g.send("z" + letter + "h")
    g.reveal_map()
    outcome = {"wall": str(g.terrain(wall)), "dug": sum(g.terrain(pos) == "corridor" for pos in line)}
    g.send("z" + letter + ">")
    return outcome | {"depth": g.depth}


@probe(trials=25, cases=("-", "+0 athame", "+0 dagger", "wand of fire (0:5)", "wand of digging (0:5)", "diamond"))
def engraving_tools(g, tool):
    """Dust is quick but garbles one letter in 25; blades and gems take a turn a letter; wands are quick and sure."""
    begin(g)
    centre(g)
    letter, start = tool if tool == "-" else get(g, tool), g.turn
    engrave(g, letter, "Elbereth")
    turns, text = g.turn - start, engraving(g)
    g.require_quiet()
    g.identify()
    dulled = re.search(r" -\d", g.inventory.get(letter, ""))
    return {"turns": turns, "exact": text == "Elbereth", "letters": len(text), "dulled": dulled[0] if dulled else "no"}


@probe(trials=15, hero=TOURIST, cases=("jackal, Elbereth", "jackal, Elbow", "soldier, Elbereth", "minotaur, Elbereth"))
def elbereth(g, case):
    """The name keeps most monsters from striking, but not people or minotaurs."""
    name, text = case.split(", ")
    begin(g, 20)
    centre(g)
    engrave(g, get(g, "wand of fire (0:5)"), text)
    g.summon("hostile " + name)
    return {"hurt": sum(lost(g, lambda: g.send("s")) for _ in range(12)) > 0}


@probe(trials=20, hero=TOURIST)
def attacking_from_elbereth(g):
    """Attacking a monster that the name would scare rubs it out, even if it was burnt in."""
    begin(g, 10)
    centre(g)
    engrave(g, get(g, "wand of fire (0:5)"), "Elbereth")
    g.send(g.toward(g.summon("hostile lichen").pos))
    return {"left": engraving(g)}


@probe(trials=40, cases=("-", "wand of fire (0:5)"))
def scuffing(g, tool):
    """Walking over writing in dust wears it away; burnt writing lasts."""
    begin(g)
    centre(g)
    engrave(g, tool if tool == "-" else get(g, tool), "abcdefghijkl")
    g.send("lh")
    g.require_quiet()
    return {"intact": sum(a == b for a, b in zip(engraving(g), "abcdefghijkl", strict=False))}
