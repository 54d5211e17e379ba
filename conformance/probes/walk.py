"""Everyday play: hunger, healing, speed, load, wandering monsters, running, doors, boulders and stairs."""

import random

from _dungeon import (
    STRAIGHT,
    TOURIST,
    alone,
    around,
    begin,
    census,
    dead_end,
    distance,
    door_with_approach,
    face_wall,
    get,
    move,
    plain_pack,
    put_down,
    shifted,
    timed,
)  # fmt: skip
from driver import DIRECTIONS, Unsuitable, ctrl
from probe import probe


def undisturbed(g, turns):
    """Waits, and draws another seed if anything turns up."""
    for _ in range(turns // 10):
        alone(g)
        g.wait(10)
    alone(g)


@probe(trials=15, hero="{case}", wizard=False, cases=("val-hum-fem-law", "sam-hum-mal-law"))
def hunger_per_turn(g, _hero):
    """A turn costs one point of nutrition, however fast the hero is."""
    undisturbed(g, 100)
    return {"beyond one a turn": 900 - g.nutrition - (g.turn - 1)}


@probe(trials=12, wizard=False)
def hunger_states(g):
    """Hungry begins at 150 nutrition and Weak at 50, which costs a point of Strength."""
    outcome = {}
    undisturbed(g, 740)
    for _ in range(g.nutrition - 40):
        before, strength = g.hunger, g.str125
        g.send("s")
        alone(g)
        if g.hunger != before:
            outcome[f"state {g.hunger}"] = f"at {g.nutrition} {g.screen[23].split()[-1]}, St {g.str125 - strength:+}"
    return outcome


@probe(trials=30, wizard=False)
def ration(g):
    """A food ration gives 800 nutrition over five turns, and leaves a new hero satiated."""
    plain_pack(g)
    if g.look():
        raise Unsuitable
    turns = timed(g, "ed")
    alone(g)
    if any("Blecch" in line for line in g.log):
        raise Unsuitable
    return {"turns": turns, "nutrition": g.nutrition, "state": g.hunger, "left": len(g.inventory)}


@probe(trials=15, hero=TOURIST, cases=("1", "4", "9", "10"))
def healing(g, level):
    """Below level 10 a point returns at intervals that shrink with level; from 10, every third turn."""
    begin(g, int(level))
    wall, gains = face_wall(g), []
    for _ in range(40):
        if g.hp > 5 and g.hpmax - g.hp < 8 and g.terrain(wall) == "wall":
            g.send("h" if "direction" in g.send(ctrl("d")) else ".")
    while len(gains) < 2 and g.hp < g.hpmax and g.keys < 500 and not g.over:
        hp = g.hp
        g.send(".")
        alone(g)
        gains += [(g.turn, g.hp - hp)] if g.hp > hp else []
    if g.hp == g.hpmax or g.encumbrance or g.deaths:
        raise Unsuitable
    return {"interval": gains[1][0] - gains[0][0], "amount": gains[0][1]} if len(gains) == 2 else {"interval": 0}


@probe(trials=60)
def kicking_a_wall(g):
    """Kicking a wall hurts a little."""
    begin(g)
    wall = face_wall(g)
    turns = timed(g, "^d" + g.toward(wall))
    alone(g)
    return {"hurt": g.hpmax - g.hp, "turns": turns}


@probe(trials=40, hero="{case}", wizard=False,
       cases=("val-hum-fem-law", "sam-hum-mal-law", "mon-hum-mal-neu", "arc-hum-fem-law"))  # fmt: skip
def speed(g, _hero):
    """Heroes who are born fast get an extra action in a third of their turns."""
    alone(g)
    g.send("." * 60)
    alone(g)
    return {"turns": g.turn - 1}


@probe(trials=15, cases=("1", "2"))
def speed_under_load(g, degree):
    """Burdened takes a quarter off speed; stressed takes half, and adds to hunger."""
    plain_pack(g)
    while g.encumbrance < int(degree):
        get(g, "20 rocks")
        if g.keys > 1500:
            raise Unsuitable
    if g.encumbrance != int(degree):
        raise Unsuitable
    g.send(".")
    start, nutrition = g.turn, g.nutrition
    g.send("." * 12)
    alone(g)
    return {"turns": g.turn - start, "nutrition": nutrition - g.nutrition}


@probe(trials=15, hero="{case}", cases=("val-hum-fem-law", "rog-hum-mal-cha"))
def carrying_capacity(g, _hero):
    """Capacity is 25 for each point of Strength and Constitution plus 50, at most 1000."""
    begin(g)
    strength = min(g.str25, 18) + (g.str125 > 18)
    if g.str125 > 31 or g.find("lamp|blindfold|rations"):
        raise Unsuitable
    daggers = int(g.inventory["b"].split()[0]) if "daggers" in g.inventory["b"] else 1
    rocks = 0
    while not g.encumbrance and rocks < 120:
        get(g, "rock")
        rocks += 1
    return {"slack": (min(25 * (strength + g.con) + 50, 1000) - 10 * (rocks + daggers)) // 10}


@probe(trials=120, spawn=True)
def wandering_monsters(g):
    """A monster, or a group, appears about once in 70 turns."""
    begin(g)
    before = len(census(g))
    g.wait(140)
    return {"new": len(census(g)) - before}


@probe(trials=80, hero="{case}", wizard=False, spawn=True, cases=("val-hum-fem-law", "tou-hum-mal-neu"))
def brawl(g, _hero):
    """A hero who stays put for 500 turns and hits whatever comes near fares as in the original."""
    lowest, spared = g.hp, set()
    while not g.over and g.turn < 500 and g.keys < 3000:
        outcome = {"exp": g.exp, "xl": g.xl, "score": g.score, "lowest hp": lowest}
        foes = [monster for monster in g.monsters() if monster.name not in spared]
        if foe := next((monster for monster in foes if g.adjacent(monster.pos)), None):
            g.send(g.toward(foe.pos))
            spared |= {foe.name} if "Really attack" in g.message else set()
        else:
            g.send("s" if g.monsters() else "9s")
        g.cancel()
        lowest = min(lowest, g.hp)
    return outcome | {"died": g.over}


@probe(trials=12, cases=("L", "Gl", "gl", "3l", "ml", "Fl"))
def running(g, keys):
    """A run crosses a bare room at a turn a square; a count takes that many steps; fighting air stays put."""
    begin(g)
    bare = set(g.cells("floor", "wall"))
    rows = [[(x + n, y) for n in range(6)] for x, y in g.cells("floor")]
    rows = [row for row in rows if bare.issuperset(near for pos in row[:5] for near in around(pos))]
    row = next((row for row in rows if [g.terrain(pos) for pos in row] == ["floor"] * 5 + ["wall"]), None)
    if not row:
        raise Unsuitable
    g.teleport(row[0])
    alone(g)
    first, turns = len(g.log), timed(g, keys)
    if g.monsters() or g.cells("trap") or keys != "Fl" and len(g.log) > first:
        raise Unsuitable
    steps = g.x - row[0][0]
    return {"steps": steps, "turns": turns}


@probe(trials=30)
def travel(g):
    """Travel follows known ways to the stairs, a turn a step, when nothing is in the way."""
    begin(g)
    g.reveal_map()
    if not (stairs := g.cells("down")):
        raise Unsuitable
    ways, reach, steps = set(g.cells("floor", "corridor", "doorway", "down")), {g.pos}, 0
    while stairs[0] not in reach:
        reach, steps = {shifted(pos, step) for pos in reach for step in DIRECTIONS} & ways, steps + 1
        ways -= reach
        if not reach:
            raise Unsuitable
    for _ in range(4):
        g.send("_")
        g.point_at(stairs[0])
        alone(g)
        if g.pos == stairs[0]:
            break
        if any(distance(pos, g.pos) <= 1 for pos in g.cells("closed door", "trap") + [p for _, p in g.objects()]):
            raise Unsuitable
    return {"arrived": g.pos == stairs[0], "direct": g.turn - 1 <= steps + 2}


@probe(trials=120)
def searching(g):
    """Each search beside a hidden door finds it one time in seven."""
    begin(g)
    wall = dead_end(g)
    for searches in range(1, 61):
        g.send("s")
        alone(g)
        if g.terrain(wall) != "wall":
            return {"searches": searches, "found": str(g.terrain(wall))}
    raise Unsuitable


@probe(trials=15, cases=("doorway", "open door"))
def diagonal_doors(g, kind):
    """A door cannot be entered or left diagonally; an empty doorway can."""
    begin(g)
    door, side = door_with_approach(g, kind)
    inside = g.pos
    g.send(g.toward(side))
    turns = timed(g, g.toward(door))
    outcome = {"entered": g.pos == door, "turns": turns}
    if g.pos != door:
        g.send(g.toward(inside))
        g.send(g.toward(door))
    if g.pos != door or g.monsters():
        raise Unsuitable
    g.send(g.toward(side))
    alone(g)
    return outcome | {"left": g.pos == side}


@probe(trials=80, hero="{case}", cases=("val-hum-fem-law", "wiz-hum-mal-neu"))
def walking_into_a_door(g, _hero):
    """Walking into a shut door tries to open it, with odds set by Strength, Dexterity and Constitution."""
    begin(g)
    door, _ = door_with_approach(g, "closed door")
    here, start, tries = g.pos, g.turn, 0
    while g.terrain(door) == "closed door" and tries < 20:
        tries += 1
        if "locked" in g.send(g.toward(door)):
            return {"locked": True, "turns": g.turn - start}
    alone(g)
    return {"locked": False, "tries": tries, "turns": g.turn - start, "stayed": g.pos == here}


@probe(trials=15)
def bumping(g):
    """Walking into a wall takes no time."""
    begin(g)
    wall, here = face_wall(g), g.pos
    return {"turns": timed(g, g.toward(wall)), "moved": g.pos != here}


@probe(trials=20)
def boulder(g):
    """A boulder is pushed ahead a square a turn until a wall stops it, and a laden hero cannot pass it."""
    begin(g)
    wall = face_wall(g)
    get(g, "30 rocks")
    g.send("ll")
    put_down(g, "boulder")
    g.send("l")
    if distance(g.pos, wall) != 4 or g.monsters():
        raise Unsuitable
    start, moved = g.turn, [move(g, (-1, 0)) for _ in range(3)]
    alone(g)
    if g.cells("trap"):
        raise Unsuitable
    return {"moved": str(moved), "turns": g.turn - start, "by the wall": (14, shifted(wall, (1, 0))) in g.objects()}


@probe(trials=20)
def stairs(g):
    """Stairs take a turn and lead to the stairs of the next level; a level is remembered as it was left."""
    begin(g)
    g.reveal_map()
    if not (down := g.cells("down")):
        raise Unsuitable
    g.teleport(down[0])
    walls, turns = g.cells("wall"), timed(g, ">")
    outcome = {"turns": turns, "depth": g.depth, "arrived on": "staircase up" in g.send(":")}
    g.send("<")
    alone(g)
    return outcome | {"back": g.depth == 1 and g.pos == down[0], "remembered": g.cells("wall") == walls}


@probe(trials=20, wizard=False)
def gold(g):
    """Gold is picked up on request, goes to the purse, and takes a turn."""
    alone(g)
    floor = set(g.cells("floor"))
    piles = [pos for kind, pos in g.objects() if kind == 12]
    if not piles or len(floor) < 6:
        raise Unsuitable
    for _ in range(15):
        if g.pos != piles[0]:
            g.send(g.toward(piles[0]))
    if g.pos != piles[0] or g.monsters() or len(g.look()) != 1:
        raise Unsuitable
    return {"before": g.gold, "turns": timed(g, ","), "gold": g.gold, "score less gold": g.score - g.gold}


@probe(trials=50, wizard=False, options=("pettype:dog",))
def stroll_with_pet(g):
    """A pet keeps near a strolling hero, who swaps places with it instead of attacking."""
    dice, swaps, gaps = random.Random(1), 0, []
    for _ in range(40):
        pet = next((monster for monster in g.monsters() if monster.tame), None)
        gaps += [distance(pet.pos, g.pos)] if pet else []
        if pet and g.adjacent(pet.pos):
            move(g, (pet.pos[0] - g.x, pet.pos[1] - g.y))
            swaps += g.pos == pet.pos
        else:
            move(g, dice.choice(STRAIGHT))
    return {"swaps": swaps, "near": sum(gap <= 2 for gap in gaps)}
