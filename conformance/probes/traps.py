"""What each trap does to the hero, and how traps are found, avoided, escaped and disarmed."""

from _dungeon import (
    TOURIST,
    attributes,
    begin,
    east_of,
    equip,
    grant,
    lost,
    move,
    put_down,
    spring,
    trap_underfoot,
    traps,
)  # fmt: skip
from _monsters import form_of
from driver import Unsuitable
from probe import probe

WEST, EAST = (-1, 0), (1, 0)


@probe(trials=60, hero=TOURIST, cases=(
    "arrow trap", "dart trap", "falling rock trap", "squeaky board", "bear trap", "land mine", "sleeping gas trap",
    "fire trap", "pit", "spiked pit", "anti-magic field",
))  # fmt: skip
def harm(g, kind):
    """Each trap has its own damage, delay and leavings."""
    east_of(g, kind, 9)
    before, start, energy, hpmax = attributes(g), g.turn, g.pw, g.hpmax
    outcome = {"hurt": spring(g), "turns": g.turn - start, "energy lost": max(energy - g.pw, 0)}
    outcome |= {"max hp lost": hpmax - g.hpmax, "weakened": sum(attributes(g).values()) < sum(before.values())}
    outcome["missiles"] = sum(name in item for item in g.look() for name in ("arrow", "dart", "rock"))
    return outcome | {"left": trap_underfoot(g)}


@probe(trials=50, hero=TOURIST, cases=("bear trap", "pit", "web"))
def getting_out(g, kind):
    """Pits and webs hold for a few tries; a bear trap yields to only one straight pull in five."""
    spot = east_of(g, kind, 9)
    spring(g)
    for tries in range(1, 40):  # noqa: B007
        if move(g, EAST):
            break
    g.require_quiet()
    return {"tries": tries, "still there": spot in traps(g)}


@probe(trials=80, hero=TOURIST, cases=("trap door", "hole"))
def falling(g, kind):
    """A trap door drops the hero a level, or sometimes more; a hole is always in view and may be avoided."""
    east_of(g, kind)
    spring(g)
    return {"depth": g.depth}


@probe(trials=12, hero=TOURIST, cases=(
    "level teleporter, leather cloak", "level teleporter, cloak of magic resistance",
    "teleportation trap, leather cloak", "teleportation trap, cloak of magic resistance",
    "polymorph trap, cloak of magic resistance",
))  # fmt: skip
def magic_resistance(g, case):
    """Teleporters ask a hero with control where to; magic resistance stops them, and polymorph traps."""
    kind, cloak = case.split(", ")
    equip(g, cloak)
    spot = east_of(g, kind)
    grant(g, "teleport control")
    text = g.send("h")
    if "what level" in text:
        g.line("3")
    elif "want to be teleported" in text:
        g.point_at((spot[0] - 1, spot[1] - 1))
    return {"stayed": g.pos == spot and g.depth == 1, "depth": g.depth, "changed": g.hd > 0}


@probe(trials=40, hero=TOURIST)
def polymorph_trap(g):
    """A polymorph trap changes the hero and is used up."""
    east_of(g, "polymorph trap", 5)
    spring(g)
    return {"changed": form_of(g) != "tourist", "left": trap_underfoot(g)}


@probe(trials=100)
def rust_trap(g):
    """A gush of water hits the head, either arm or the body, and may rust what is there."""
    equip(g, "orcish helm", "chain mail")
    east_of(g, "rust trap")
    spring(g)
    return {name: bool(g.find("rusty.*" + name)) for name in ("helm|cap", "chain mail", "long sword")}


@probe(trials=150, hero=TOURIST)
def magic_trap(g):
    """Nearly half the time a magic trap blinds, deafens and summons; it may also burn, charm or blow up."""
    east_of(g, "magic trap", 9)
    charisma, energy = g.cha, g.pwmax
    hurt = spring(g)
    return {"blind": g.has("BLIND"), "deaf": g.has("DEAF"), "hurt": hurt > 0, "charisma": g.cha - charisma,
            "energy": g.pwmax - energy}  # fmt: skip


@probe(trials=12, hero=TOURIST, cases=("pit", "bear trap", "trap door", "squeaky board", "sleeping gas trap"))
def levitating_over(g, kind):
    """Levitation carries the hero over traps in the floor, but not through gas."""
    east_of(g, kind, 9)
    grant(g, "levitating")
    start = g.turn
    hurt = spring(g)
    return {"hurt": hurt > 0, "delayed": g.turn - start > 1, "depth": g.depth, "free": move(g, EAST)}


@probe(trials=120, hero=TOURIST)
def known_trap(g):
    """A hero who knows of a trap slips past it one time in five."""
    east_of(g, "trap door")
    g.reveal_map()
    spring(g)
    return {"escaped": g.depth == 1}


@probe(trials=100, hero=TOURIST)
def finding(g):
    """Each search finds an adjacent trap one time in eight."""
    spot = east_of(g, "dart trap")
    searches = 0
    while spot not in traps(g) and searches < 50:
        g.send("s")
        searches += 1
    g.require_quiet()
    return {"searches": searches}


@probe(trials=70, hero="{case:.15}", cases=(TOURIST + " bear trap", "ran-hum-mal-neu dart trap"))
def disarming(g, case):
    """A try at disarming works about one time in three, and leaves the works behind."""
    spot = east_of(g, case[16:], 5)
    g.reveal_map()
    g.ext("untrap")
    g.send("h")
    g.cancel()
    g.require_quiet()
    return {"disarmed": g.pos != spot and spot not in traps(g), "blundered in": g.pos == spot,
            "loot": any(pos == spot for _, pos in g.objects())}  # fmt: skip


@probe(trials=15, hero=TOURIST, cases=("pit", "hole"))
def filling(g, kind):
    """A boulder pushed into a pit or a hole plugs it."""
    spot = east_of(g, kind)
    g.reveal_map()
    if g.wish("boulder"):
        raise Unsuitable
    if not move(g, EAST):
        raise Unsuitable
    move(g, WEST)
    g.require_quiet()
    return {"shows": str(g.terrain(spot)), "depth": g.depth}


@probe(trials=100, hero=TOURIST)
def trapped_chest(g):
    """Opening a trapped chest may explode, poison, burn, shock, freeze or stun, unless luck averts it."""
    begin(g, 9)
    put_down(g, "trapped unlocked chest")
    start, count = g.turn, len(g.look())
    if count != 1:
        raise Unsuitable
    hurt = lost(g, lambda: (g.ext("loot"), g.answer("loot it?", "y")))
    return {"hurt": hurt, "delayed": g.turn - start > 1, "stunned": g.has("STUN"), "chest left": bool(g.look())}
