"""Plain fighting: who hits, for how much, what a kill yields, and how strong and quick monsters are."""

from _monsters import (
    HEALER,
    HERO_IN_CASE,
    ROGUE,
    TOURIST,
    accuracy,
    advance,
    begin,
    crowd,
    damage,
    distance,
    endure,
    equip,
    listen,
    locate,
    long_lane,
    set_strength,
    shows_corpse,
    slay,
    summon,
)  # fmt: skip
from driver import Unsuitable
from probe import probe

SMALL, LARGE = "quivering blob", "stone golem"
WEAPONS = ("long sword", "two-handed sword", "broadsword", "battle-axe", "mace", "trident")


def average(g, level):
    """Makes a hero whose Strength neither helps nor hinders."""
    begin(g, level)
    set_strength(g, 12)


def unremarkable(g, level):
    """Makes a hero whose Dexterity does not count either."""
    if not 8 <= g.dex <= 14:
        raise Unsuitable
    average(g, level)


@probe(trials=35, hero=HEALER, cases=WEAPONS)
def damage_to_small(g, weapon):
    """Each weapon has its own dice against small monsters; +2 offsets the penalty for no skill."""
    average(g, 16)
    equip(g, "+2 " + weapon)
    return damage(g, SMALL)


@probe(trials=35, hero=HEALER, cases=WEAPONS)
def damage_to_large(g, weapon):
    """Each weapon has other dice against large monsters."""
    average(g, 20)
    equip(g, "+2 " + weapon)
    return damage(g, LARGE)


@probe(trials=20, hero=HEALER, cases=("+0", "+5", "-2", "thoroughly rusty +5"))
def damage_by_enchantment(g, state):
    """Enchantment adds to each blow, erosion subtracts, and a blow that lands does at least 1."""
    average(g, 20)
    equip(g, state + " knife")
    return damage(g, LARGE)


@probe(trials=20, hero=HEALER, cases=("5", "16", "18", "19"))
def damage_by_strength(g, strength):
    """Strength adds damage in steps, from -1 for the feeble upward (19 is 18/01)."""
    begin(g, 20)
    set_strength(g, int(strength))
    equip(g, "+2 knife")
    return damage(g, LARGE)


@probe(trials=30, hero=HERO_IN_CASE, cases=(f"{HEALER} 0", "mon-hum-mal-neu 0", "mon-hum-mal-neu 4"))
def bare_hands(g, case):
    """Fists do d2 and martial arts d4, plus a bonus that grows with skill."""
    average(g, 20)
    g.send("w-")
    advance(g, "martial arts", int(case[16:]))
    return damage(g, LARGE)


@probe(trials=30, hero="sam-hum-mal-law", cases=("one", "two"))
def two_weapons(g, count):
    """Fighting with two weapons strikes twice an attack, with a penalty to each blow when unskilled."""
    average(g, 30)
    equip(g, "+5 short sword")
    g.send("x")
    equip(g, "+5 long sword")
    if count == "two":
        g.send("x")
        equip(g, "+5 short sword")
        g.ext("twoweapon")
    return damage(g, LARGE, hits=10)


@probe(trials=20, hero=HERO_IN_CASE, cases=("val-hum-fem-law", "sam-hum-mal-law", "wiz-hum-mal-neu", ROGUE))
def two_weapons_allowed(g, _hero):
    """Some roles cannot fight with two weapons at all, and nobody can with a shield."""
    begin(g)
    equip(g, "dagger")
    g.send("x")
    equip(g, "mace")
    g.ext("twoweapon")
    return {"both in hand": bool(g.find("other hand"))}


@probe(
    trials=25,
    hero=HEALER,
    cases=(
        "giant zombie, uncursed dagger", "giant zombie, blessed dagger", "stone golem, blessed dagger",
        "horned devil, uncursed dagger", "horned devil, silver dagger", "stone golem, silver dagger",
    ),
)  # fmt: skip
def silver_and_blessed(g, case):
    """Blessed weapons add d4 against undead and demons, silver adds d20 against those who hate it."""
    name, weapon = case.split(", ")
    average(g, 30)
    equip(g, "+2 " + weapon)
    return damage(g, name, hits=10)


@probe(trials=40, hero=HEALER, cases=("clay golem", "stone golem", "xorn"))
def hit_by_armour_class(g, name):
    """Each point of the target's armour class is one more chance in twenty."""
    unremarkable(g, 5)
    return accuracy(g, name, swings=50)


@probe(trials=40, hero=HEALER, cases=("1", "3", "10"))
def hit_by_level(g, level):
    """Each experience level adds one to hit, and the first two levels get one more."""
    unremarkable(g, int(level))
    return accuracy(g, LARGE, swings=50)


@probe(trials=40, hero=HEALER, cases=("+4 knife", "-3 knife", "dagger", "long sword", "+5 ring of increase accuracy"))
def hit_by_gear(g, item):
    """Enchantment, the weapon's own bonus, lack of skill and rings all change the chance to hit."""
    unremarkable(g, 5)
    equip(g, item)
    return accuracy(g, LARGE, swings=50)


@probe(
    trials=40,
    hero=TOURIST,
    cases=("jackal 10", "jackal 4", "jackal 0", "jackal -8", "mumak 10", "mumak -10", "mumak -25", "tiger 0"),
)
def hit_on_hero(g, case):
    """A monster hits by its level and the hero's armour class, which below zero is rolled and also soaks damage."""
    name, ac = case.split()
    begin(g, 9)
    equip(g, f"+{10 - int(ac)} ring of protection")
    summon(g, "hostile " + name)
    rounds = [endure(g, 1) for _ in range(30)]
    return {"wounds": sum(r.wounds for r in rounds), "hurt": sum(r.hurt for r in rounds)}


@probe(
    trials=16,
    hero=ROGUE,
    cases=(
        "newt", "jackal", "floating eye", "killer bee", "soldier ant", "owlbear", "wraith", "cockatrice", "xorn",
        "mumak", "golden naga", "red dragon", "air elemental", "minotaur",
    ),
)  # fmt: skip
def experience(g, name):
    """A kill is worth the level squared, plus extras for armour, speed and special attacks."""
    begin(g, 14)
    equip(g, "+90 long sword")
    monster, before = summon(g, "sleeping hostile " + name), g.exp
    slay(g, monster)
    return {"gained": g.exp - before}


@probe(trials=50, hero=ROGUE, cases=("newt", "wolf", "lizard", "rothe", "grid bug", "kobold zombie"))
def corpses_and_drops(g, name):
    """Big monsters and lizards always leave a corpse, others at odds; one kill in six also leaves an item."""
    begin(g, 6)
    equip(g, "+90 long sword")
    spots = [slay(g, monster) for monster in crowd(g, "hostile " + name)]
    corpses = sum(shows_corpse(g, pos) for pos in spots)
    return {"corpses": corpses, "items alone": sum(g.terrain(pos) is None for pos in spots) - corpses}


@probe(
    trials=30,
    hero=ROGUE,
    cases=("newt 20", "rothe 1", "rothe 20", "troll 1", "troll 30", "red dragon 1", "iron golem 1"),
)
def strength_at_creation(g, case):
    """A monster's level follows the hero's, within limits; hit points are d8 a level, but not for all."""
    name, level = case.rsplit(" ", 1)
    begin(g, int(level))
    readings = [listen(g, monster.pos) for monster in crowd(g, name, 5)]
    return {"level": readings[0].level, "ac": readings[0].ac, "hit points": sum(r.hpmax for r in readings)}


@probe(trials=40, hero=TOURIST, cases=("stone golem", "rothe", "jackal", "soldier ant", "warhorse"))
def speed(g, name):
    """A monster makes speed/12 moves a turn on average."""
    begin(g)
    row = long_lane(g, 8)
    summon(g, "hostile " + name)
    g.teleport(row[-1])
    turns = endure(g, 40, until=lambda: (m := locate(g, name)) and distance(m.pos, g.pos) == 1).turns
    return {"turns to arrive": turns}
