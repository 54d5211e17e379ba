"""Tools: applying every kind, containers, lights, instruments, digging, writing and tinning."""

import re

from _items import (
    BUC,
    CAVEMAN,
    carried,
    charges,
    count,
    do,
    drop_all,
    effects,
    fate,
    kinds,
    lasts,
    put_on,
    ready,
    respond,
    stash,
    true_name,
    unpack,
)  # fmt: skip
from _monsters import centre, get, lane, listen, summon
from driver import Unsuitable
from probe import probe

CONTAINERS = ("large box", "chest", "ice box", "sack", "oilskin sack", "bag of holding")
APPLIED = kinds("tool", *CONTAINERS, "figurine", "crystal ball", "Candelabrum of Invocation", "Bell of Opening")


@probe(trials=14, hero=CAVEMAN, cases=APPLIED)
def apply(g, name):
    """Applying each tool, to oneself if it asks: time, effects, charges spent, and whether that names it."""
    ready(g)
    centre(g)
    letter = get(g, name + " (0:5)" * bool(re.search("magic (fl|ha|ma)|(fr|fi).* horn|plenty|tricks|quake", name)))
    before = g.inventory[letter]
    outcome = effects(g, "", letter, start=lambda: g.send("a" + letter) + g.answer("Improvise", "y"))
    after = g.inventory.get(letter, "gone")
    return outcome | {"becomes": "same" if after == before else re.sub(r"\d+\)", "n)", after)}


@probe(trials=12, hero=CAVEMAN, cases=("sack", "oilskin sack", "bag of holding"))
def in_and_out(g, name):
    """A bag takes things and gives them back, a turn each way, and its name counts the stacks inside."""
    ready(g, 1)
    bag = get(g, name)
    unpack(g, bag)
    for letter in set(g.inventory) - {bag, g.find("being worn")}:
        do(g, "d" + letter)
    get(g, "3 apples"), get(g, "+0 dagger")
    turn = g.turn
    stash(g, bag, "apple|dagger")
    outcome = {"full": g.inventory[bag], "carried": carried(g, "apple|dagger"), "turns": g.turn - turn}
    unpack(g, bag)
    return outcome | {"emptied": g.inventory[bag], "regained": carried(g, "apple|dagger")}


@probe(trials=12, hero=CAVEMAN, cases=("uncursed sack", *(buc + " bag of holding" for buc in BUC)))
def weight_in_bag(g, bag):
    """A bag of holding quarters, halves or doubles its load: rocks that can be added before being burdened."""
    ready(g, 1)
    drop_all(g)
    put_on(g, f"{18 - g.con:+d} ring of gain constitution")
    g.send("W" + get(g, "+0 gauntlets of power"))
    letter = get(g, bag)
    get(g, "30 rocks")
    stash(g, letter, "rocks")
    if not g.inventory[letter].endswith("1 item"):
        raise Unsuitable
    rocks = 0
    while not g.encumbrance and rocks < 120:
        rocks += 5
        get(g, "5 rocks")
        g.send("s")
    return {"rocks": rocks}


VOLATILE = ("wand of cancellation (0:3)", "wand of cancellation (0:0)", "bag of holding", "bag of tricks (0:3)", "sack")


@probe(trials=12, hero=CAVEMAN, cases=VOLATILE)
def bag_explodes(g, item):
    """A charged wand of cancellation or a magic bag destroys a bag of holding."""
    ready(g, 14)
    bag, letter, hp = get(g, "bag of holding"), get(g, item + " named it"), g.hp
    stash(g, bag, "named it")
    return {"bag kept": bag in g.inventory, "item carried": letter in g.inventory, "hurt": g.hp < hp}


@probe(trials=14, hero=CAVEMAN, cases=("tallow candle", "wax candle", "oil lamp", "magic lamp", "potion of oil"))
def burning_time(g, name):
    """How long each light burns, and what is left."""
    ready(g, 1)
    put_on(g, "ring of slow digestion")
    letter = get(g, name)
    do(g, "a" + letter)
    turns = lasts(g, lambda: "(lit)" in g.inventory.get(letter, ""), 1600, 25)
    return {"turns": turns, "kept": letter in g.inventory}


@probe(trials=100, hero=CAVEMAN, cases=BUC)
def rub_magic_lamp(g, buc):
    """The djinni comes on one rub in three; the lamp's blessing sets the odds of a wish."""
    ready(g, 1)
    lamp, rubs, asked = get(g, buc + " magic lamp"), 0, "nothing"
    g.identify()
    while "magic lamp" in g.inventory[lamp] and rubs < 30:
        g.ext("rub")
        asked = do(g, lamp)
        rubs += 1
    return {"rubs": rubs, "wish": "wish" in asked, "tame": any(m.tame for m in g.monsters()), "is": true_name(g, lamp)}


@probe(trials=30, hero=CAVEMAN)
def horn_of_plenty(g):
    """Each charge gives food or, once in 13, a potion."""
    ready(g, 1)
    drop_all(g)
    horn = get(g, "blessed horn of plenty (0:12)")
    before = carried(g, "")
    for _ in range(13):
        do(g, "a" + horn)
    g.identify()
    return {"made": carried(g, "") - before, "potions": carried(g, "potion"), "blessed": carried(g, "blessed") - 1}


@probe(trials=16, hero=CAVEMAN, options=("pettype:dog",), cases=("magic whistle", "tin whistle"))
def whistle(g, name):
    """Only a magic whistle brings the pet at once."""
    letter = get(g, name)
    g.reveal_map()
    g.teleport(max(g.cells("floor"), key=lambda pos: abs(pos[0] - g.x)))
    do(g, "a" + letter)
    near = any(m.tame and max(abs(m.pos[0] - g.x), abs(m.pos[1] - g.y)) < 4 for m in g.monsters())
    return {"pet near": near, "identified": name in g.inventory[letter]}


def write(g, marker, paper, name):
    g.send("a" + marker + paper)
    respond(g, g.line(name))


@probe(trials=30, hero=CAVEMAN, cases=("light", "identify", "enchant armor", "genocide"))
def marker_cost(g, name):
    """Writing a known scroll uses from half its ink cost to all of it; blessings of pen and paper add up."""
    ready(g, 1)
    sample, marker = get(g, "cursed scroll of " + name), get(g, "blessed magic marker (0:50)")
    g.identify()
    do(g, "d" + sample)
    write(g, marker, get(g, "scroll of blank paper"), name)
    return {"ink": 50 - charges(g, marker), "scroll": g.inventory.get(g.find("scroll"), "none")}


@probe(trials=20, hero=CAVEMAN, cases=BUC)
def tinning_kit(g, buc):
    """The kit turns a corpse into a tin of its own blessing, for a charge."""
    ready(g, 1)
    kit, corpse, turn = get(g, buc + " tinning kit (0:20)"), get(g, "jackal corpse"), g.turn
    do(g, "a" + kit + corpse)
    outcome = {"turns": g.turn - turn, "charges": charges(g, kit), "corpses": carried(g, "corpse")}
    return outcome | {"tin": g.inventory.get(g.find(r"\btin\b"), "none")}


@probe(trials=80, hero=CAVEMAN, cases=BUC[:2])
def unicorn_horn_cures(g, buc):
    """One application mends a random number of ailments, more if blessed."""
    ready(g)
    horn = get(g, buc + " unicorn horn")
    for letter in [get(g, "cursed potion of " + name) for name in ("hallucination", "confusion", "blindness")]:
        do(g, "q" + letter)
    do(g, "a" + horn)
    return {"ailments left": sum(map(g.has, ("HALLU", "CONF", "BLIND")))}


@probe(trials=100, hero=CAVEMAN)
def cursed_unicorn_horn(g):
    """A cursed horn causes an ailment."""
    ready(g)
    outcome = effects(g, "a" + get(g, "cursed unicorn horn"))
    return {"gains": outcome["gains"], "attributes": outcome.get("attributes", 0)}


@probe(trials=30, hero="{case}", cases=(CAVEMAN, "cav-dwa-mal-law", "arc-hum-mal-neu"))
def dig_down(g, _hero):
    """A pick-axe makes a pit and then a hole; dwarves dig twice as fast."""
    ready(g, 1)
    centre(g)
    pick, turns = get(g, "+0 pick-axe"), []
    while g.depth == 1 and len(turns) < 4:
        start = g.turn
        do(g, "a" + pick + ">")
        turns.append(g.turn - start)
    return {"stages": len(turns), "pit": turns[0], "hole": turns[-1], "depth": g.depth}


@probe(trials=30, hero=CAVEMAN, cases=("+0 pick-axe", "+5 pick-axe", "thoroughly rusty +0 pick-axe"))
def dig_wall(g, tool):
    """A wall gives way after some turns, fewer with a better pick."""
    ready(g, 1)
    lane(g, 4)
    wall = g.x - 1, g.y
    if g.terrain(wall) != "wall" or g.x < 4:
        raise Unsuitable
    pick, start = get(g, tool), g.turn
    do(g, "a" + pick + "h")
    return {"turns": g.turn - start, "wall": str(g.terrain(wall))}


FACING = (
    "expensive camera, jackal", "expensive camera, gremlin", "mirror, floating eye", "mirror, jackal",
    "magic flute (0:5), jackal", "magic harp (0:5), jackal", "tooled horn, jackal",
)  # fmt: skip


@probe(trials=24, hero=CAVEMAN, cases=FACING)
def used_on_monster(g, case):
    """Cameras blind, mirrors scare or turn a gaze, flutes lull, harps tame, horns scare."""
    tool, name = case.split(", ")
    ready(g, 14)
    centre(g)
    letter = get(g, tool)
    monster = summon(g, "hostile " + name)
    before = listen(g, monster.pos)
    respond(g, g.send("a" + letter) + g.answer("Improvise", "y"), way=g.toward(monster.pos))
    return fate(g, monster, before)


@probe(trials=60, hero=CAVEMAN, cases=("8", "18"))
def crystal_ball(g, intelligence):
    """Gazing works if a d20 is within Intelligence, and otherwise harms the gazer."""
    ready(g, 14)
    g.send("W" + get(g, f"{int(intelligence) - g.int:+d} helm of brilliance"))
    ball = get(g, "crystal ball (0:5)")
    outcome = effects(g, "", ball, start=lambda: g.send("a" + ball) + g.answer("look for", "$"))
    return {"gains": outcome["gains"], "hurt": outcome["hp"] < 0, "charges": charges(g, ball)}


@probe(trials=12, hero=CAVEMAN)
def grease(g):
    """A can greases one item for a charge."""
    ready(g, 1)
    can, hat = get(g, "can of grease (0:9)"), get(g, "+0 fedora")
    do(g, "a" + can + hat)
    return {"hat": g.inventory[hat], "charges": charges(g, can)}


@probe(trials=12, hero=CAVEMAN, cases=("7", "3"))
def candelabrum(g, candles):
    """Candles attach to the Candelabrum, whose name counts them and shows when they are lit."""
    ready(g, 1)
    holder, wax = get(g, "Candelabrum of Invocation"), get(g, candles + " wax candles")
    g.send("a" + wax)
    g.answer("Attach", "y")
    filled = g.inventory[holder]
    do(g, "a" + holder)
    return {"filled": filled, "lit": g.inventory[holder], "candles left": count(g.inventory.get(wax))}
