"""Pets: following, fetching, feeding, taming, fighting, growing, starving, leashes, whistles and riding."""

import re

from _monsters import (
    HEALER,
    HERO_IN_CASE,
    TOURIST,
    begin,
    centre,
    distance,
    endure,
    equip,
    get,
    lane,
    listed,
    listen,
    locate,
    long_lane,
    step_aside,
    summon,
    throw,
    to_stairs,
    visit,
)  # fmt: skip
from driver import Unsuitable
from probe import probe

DOG = "little dog"
LEASHED = "leash.*(in use|attached)"


def tameness(reading):
    found = re.search(r"tame \((\d+)", reading.notes)
    return int(found[1]) if found else 0


@probe(trials=40, hero="{case}", options=("pettype:dog",), cases=(TOURIST, "kni-hum-mal-law", "wiz-hum-mal-neu"))
def starting_pet(g, _hero):
    """The pet is the one asked for unless the role has its own, and starts beside the hero, quite tame."""
    pet = next((m for m in g.monsters() if m.tame and g.adjacent(m.pos)), None)
    if not pet:
        return {"species": "none"}
    reading = listen(g, pet.pos)
    return {"species": pet.name, "tameness": tameness(reading), "level": reading.level, "hit points": reading.hpmax}


@probe(trials=30, hero=HEALER, cases=("tame", "peaceful"))
def follows(g, attitude):
    """A pet stays near the hero, where a merely peaceful animal wanders off."""
    begin(g)
    row = long_lane(g, 8)
    summon(g, f"{attitude} {DOG}")
    g.teleport(row[-1])
    gaps = []
    endure(g, 30, until=lambda: gaps.append(distance(m.pos, g.pos) if (m := locate(g, DOG)) else 20))
    return {"turns near": sum(gap <= 3 for gap in gaps)}


@probe(trials=20, hero=HEALER, cases=("adjacent", "far", "eating"))
def takes_stairs(g, state):
    """A pet comes along to another level only if it is adjacent and not busy eating."""
    begin(g)
    if state == "far":
        summon(g, "tame " + DOG)
    to_stairs(g)
    if state != "far":
        pet = summon(g, "tame " + DOG)
    if state == "eating":
        throw(g, "huge chunk of meat", pet.pos)
    g.send(">")
    return {"came": g.depth == 2 and bool(locate(g, DOG))}


@probe(trials=20, hero=HEALER, cases=("uncursed dagger", "cursed dagger", "uncursed heavy iron ball"))
def fetches(g, item):
    """A dog carries light things about, and keeps off squares with cursed ones."""
    begin(g)
    centre(g)
    g.send("d" + get(g, item))
    spot = step_aside(g)
    summon(g, "tame dog")
    trod, moved = [], []

    def watch():
        trod.append(bool((dog := locate(g, "dog")) and dog.pos == spot))
        moved.append(g.terrain(spot) == "floor")

    endure(g, 60, until=watch)
    return {"moved": any(moved), "turns on it": min(sum(trod), 3)}


@probe(
    trials=20,
    hero=HEALER,
    cases=(
        "dog, tripe ration", "dog, apple", "dog, food ration", "kitten, meatball", "pony, apple", "pony, tripe ration",
        "wolf, tripe ration", "monkey, banana", "dog, tin",
    ),
)  # fmt: skip
def thrown_food(g, case):
    """Food they like tames domestic animals, other food only calms them, and wild ones ignore it."""
    name, food = case.split(", ")
    begin(g, 14)
    throw(g, food, summon(g, "hostile " + name).pos)
    return {"attitude": listen(g, visit(g, name).pos).attitude}


@probe(
    trials=40,
    hero=HEALER,
    cases=(
        "large dog, hostile shrieker", "large dog, peaceful gnome", "large dog, hostile floating eye",
        "large dog, hostile cockatrice", f"{DOG}, hostile stone golem", "large dog, peaceful watchman",
        "large dog, peaceful student",
    ),
)  # fmt: skip
def picks_fights(g, case):
    """Pets attack what they can handle, but not the far stronger, quest friends, or those dangerous to touch."""
    pet, text = case.split(", ")
    begin(g)
    equip(g, "ring of stealth")
    centre(g)
    foe = summon(g, "sleeping " + text)
    summon(g, "tame " + pet)
    return {"attacked": bool(re.search(f"{pet} (bites|misses) the {foe.name}", g.wait(10)))}


@probe(trials=20, hero=HEALER, cases=(DOG, "kitten"))
def grows_up(g, name):
    """Kills raise a pet's hit points and level, until it becomes the next size of its kind."""
    begin(g, 14)
    equip(g, "ring of stealth")
    centre(g)
    before, exp = listen(g, summon(g, "tame " + name).pos), g.exp
    for _ in range(14):
        summon(g, "sleeping hostile grid bug")
        endure(g, 6, until=lambda: not locate(g, "grid bug"))
    pet = next((m for m in g.monsters() if m.tame), None)
    if not pet:
        raise Unsuitable
    after = listen(g, visit(g, pet.name).pos)
    return {"grown": pet.name != name, "gain": after.hpmax - before.hpmax, "hero's experience": g.exp - exp}


@probe(trials=20, hero=HEALER, cases=("tame dog", "peaceful dog", "tame fog cloud"))
def leash_goes_on(g, text):
    """Only a pet with a body to hold it can be leashed."""
    begin(g)
    g.send("a" + get(g, "leash") + g.toward(summon(g, text).pos))
    return {"in use": listed(g, LEASHED)}


@probe(trials=20, hero=HEALER, cases=("magic whistle", "tin whistle"))
def whistle(g, item):
    """A magic whistle brings pets from anywhere on the level."""
    begin(g)
    summon(g, "tame " + DOG)
    g.reveal_map()
    g.teleport(max(g.cells("floor"), key=lambda pos: distance(pos, g.pos)))
    g.require_quiet()
    g.send("a" + get(g, item))
    return {"came": bool(locate(g, DOG))}


@probe(trials=120, hero=HEALER, cases=("tame", "peaceful"))
def swaps_places(g, attitude):
    """Walking into a pet swaps places six times in seven; a peaceful monster stays in the way."""
    begin(g)
    centre(g)
    pet = summon(g, f"{attitude} {DOG}")
    g.send(g.toward(pet.pos))
    g.cancel()
    return {"swapped": g.pos == pet.pos}


def mount(g, steed, force="n"):
    g.ext("ride")
    g.send(g.toward(steed.pos))
    g.answer("Force the mount", force)
    g.cancel()


@probe(trials=120, hero=HERO_IN_CASE, cases=(f"{TOURIST} 4", f"{TOURIST} 11", "kni-hum-mal-law 2"))
def mounting(g, case):
    """Mounting works by level plus tameness; a slip costs 10 to 14 hit points."""
    begin(g, int(case[16:]))
    steed, hp = summon(g, "tame saddled pony"), g.hp
    if hp < 15:
        raise Unsuitable
    mount(g, steed)
    return {"riding": g.has("RIDE"), "hurt": hp - g.hp}


@probe(trials=20, hero=TOURIST, cases=("tame pony", "peaceful saddled pony", "tame saddled warhorse"))
def needs_saddle_and_tameness(g, text):
    """Only a tame, saddled animal can be ridden."""
    begin(g, 14)
    mount(g, summon(g, text))
    return {"riding": g.has("RIDE")}


@probe(trials=20, hero=TOURIST, cases=("on foot", "pony", "warhorse", "mumak"))
def riding_speed(g, name):
    """A rider travels at the steed's speed."""
    begin(g, 14)
    row = lane(g, 5)
    if name != "on foot":
        mount(g, summon(g, "tame saddled " + name), force="y")
        g.teleport(row[2])
    start = g.turn
    g.send("lh" * 20)
    return {"turns": g.turn - start}


@probe(trials=20, hero=TOURIST, cases=("saddle", "cursed saddle"))
def dismounting(g, saddle):
    """Dismounting leaves the steed beside the hero; a cursed saddle does not let go."""
    begin(g, 20)
    centre(g)
    letter = get(g, saddle)
    summon(g, "tame pony")
    for _ in range(10):
        if letter in g.inventory:
            g.send("a" + letter + g.toward(visit(g, "pony").pos))
    mount(g, visit(g, "pony"), force="y")
    if not g.has("RIDE"):
        raise Unsuitable
    g.ext("ride")
    return {"riding": g.has("RIDE"), "steed on show": bool(locate(g, "pony"))}
