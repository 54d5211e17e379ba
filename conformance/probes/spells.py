"""Spells: learning, failure rates, the cost of casting, and what every spell does."""

from _items import (
    WIZARD,
    archmage,
    cast,
    do,
    effects,
    fate,
    injure,
    kinds,
    learn,
    line_up,
    needs_row,
    ready,
    respond,
    set_mind,
    spell_list,
    take_off,
    wear,
)  # fmt: skip
from _monsters import advance, get, listen, strip, summon
from driver import Unsuitable
from probe import probe

SPELLS = kinds("spellbook", "blank paper", "novel", "Book of the Dead")
AIMED = (
    "force bolt", "magic missile", "fireball", "cone of cold", "sleep", "finger of death", "drain life", "slow monster",
    "polymorph", "teleport away", "cancellation", "turn undead", "charm monster", "cause fear",
)  # fmt: skip
SAMPLER = ("force bolt", "healing", "magic missile", "extra healing", "remove curse", "invisibility", "magic mapping")
ROLES = (
    "arc-hum-mal-neu", "bar-hum-mal-neu", "cav-hum-mal-neu", "hea-hum-mal-neu", "kni-hum-mal-law", "mon-hum-mal-neu",
    "pri-hum-mal-neu", "rog-hum-mal-cha", "ran-hum-mal-neu", "sam-hum-mal-law", "tou-hum-mal-neu", "val-hum-fem-law",
    WIZARD,
)  # fmt: skip


@probe(trials=14, hero=WIZARD, cases=SPELLS)
def cast_on_self(g, spell):
    """Each spell's level, school and cost, and what it does with no target but the caster."""
    letter = archmage(g, spell, empty=spell != "detect monsters")
    _, level, school, _ = spell_list(g)[spell]
    outcome = effects(g, "", start=lambda: cast(g, letter))
    if spell == "polymorph":  # the numbers follow the form drawn
        return {"polymorphed": "polymorphed" in outcome["gains"]}
    # A Wizard's pack is random, so what becomes of it is left out.
    return {name: value for name, value in outcome.items() if "items" not in name} | {"level": level, "school": school}


@probe(trials=14, hero=WIZARD, cases=AIMED)
def cast_at_monster(g, spell):
    """What each spell does to a monster without magic resistance."""
    ray = spell in ("magic missile", "cone of cold", "sleep", "finger of death")
    needs_row(g, 6 if ray else 1)
    letter, name = archmage(g, spell), "ettin zombie" if spell == "turn undead" else "baluchitherium"
    monster = line_up(g, name, 4) if ray else summon(g, "sleeping hostile " + name)
    before, exp = listen(g, monster.pos), g.exp
    respond(g, cast(g, letter), way=g.toward(monster.pos))
    return {"killed": g.exp > exp} | fate(g, monster, before)


def rates(g, spells):
    for spell in spells:
        learn(g, spell)
    known = spell_list(g)
    return {spell: known[spell][3] for spell in spells}


@probe(trials=12, hero="{case}", cases=ROLES)
def failure_by_role(g, hero):
    """Failure rates at level 10, unarmoured, with 18 in the role's casting attribute."""
    ready(g, 10)
    strip(g)
    set_mind(g, "wis" if hero[:3] in ("hea", "kni", "mon", "pri", "val") else "int", 18)
    return rates(g, SAMPLER)


@probe(trials=12, hero=WIZARD, cases=("1, 18", "5, 18", "14, 18", "14, 10", "14, 14", "30, 25"))
def failure_by_level_and_intelligence(g, case):
    """Failure rates follow experience level and Intelligence against the spell's level."""
    level, intelligence = map(int, case.split(", "))
    ready(g, level)
    set_mind(g, "int", intelligence)
    return rates(g, ("force bolt", "knock", "identify", "fireball", "dig", "polymorph", "finger of death"))


GEAR = (
    "leather armor", "ring mail", "elven mithril-coat", "crystal plate mail", "small shield", "large shield",
    "gauntlets of power", "iron shoes", "robe", "plate mail, robe",
)  # fmt: skip


@probe(trials=12, hero=WIZARD, cases=GEAR)
def failure_by_armour(g, gear):
    """Metal and shields hinder casting, and a robe helps."""
    ready(g, 8)
    take_off(g, g.find("cloak"))
    do(g, "w-")
    set_mind(g, "int", 16)
    for item in gear.split(", "):
        wear(g, "+0 " + item)
    return rates(g, ("force bolt", "healing", "magic missile", "identify"))


@probe(trials=12, hero=WIZARD, cases=("0", "1", "2"))
def failure_by_skill(g, steps):
    """Each step of skill in the school eases its spells."""
    ready(g, 8)
    set_mind(g, "int", 16)
    advance(g, "attack spells", int(steps))
    return rates(g, ("fireball", "finger of death", "dig"))


@probe(trials=40, hero=WIZARD)
def failed_casts(g):
    """Casts fail as often as the menu says, for half the energy."""
    ready(g, 12)
    set_mind(g, "int", 20)
    learn(g, "detect unseen")
    letter, _, _, rate = spell_list(g)["detect unseen"]
    if g.pw < 60:
        raise Unsuitable
    power, failures = g.pw, 0
    for _ in range(4):
        failures += "fail to cast" in g.send("Z" + letter)
    return {"rate": rate, "failures": failures, "spent": power - g.pw}


@probe(trials=14, hero=WIZARD, cases=("14", "15", "16", "17"))
def hunger(g, intelligence):
    """Casting costs twice its energy in nutrition, less for a clever Wizard, and none from Intelligence 17."""
    ready(g, 14)
    set_mind(g, "int", int(intelligence))
    learn(g, "confuse monster")
    letter, food = spell_list(g)["confuse monster"][0], g.nutrition
    respond(g, cast(g, letter))
    return {"nutrition": food - g.nutrition}


@probe(trials=14, hero=WIZARD)
def too_little_energy(g):
    """Without the energy nothing is spent, not even time."""
    ready(g, 1)
    learn(g, "dig")
    letter, power, turn = spell_list(g)["dig"][0], g.pw, g.turn
    asked = do(g, "Z" + letter)
    return {"asked": asked, "spent": power - g.pw, "turns": g.turn - turn}


BOOKS = ("light", "magic missile", "identify", "fireball", "dig", "polymorph", "cancellation")


@probe(trials=12, hero="cav-hum-mal-neu", cases=BOOKS)
def study_time(g, spell):
    """Study takes the book's delay times a factor that grows with its level, and names the book."""
    ready(g, 1)
    book, turn = get(g, "blessed spellbook of " + spell), g.turn
    do(g, "r" + book)
    return {"turns": g.turn - turn, "book": g.inventory[book], "known": spell in spell_list(g)}


@probe(trials=80, hero="cav-hum-mal-neu", cases=("uncursed light", "uncursed identify", "uncursed dig", "cursed light"))
def study_odds(g, case):
    """An uncursed book is learnt by Intelligence and level, a cursed one never; a failure may destroy it."""
    buc, spell = case.split()
    ready(g, 6)
    set_mind(g, "int", 12)
    book, turn = get(g, f"{buc} spellbook of {spell}"), g.turn
    do(g, "r" + book)
    return {"known": spell in spell_list(g), "book kept": book in g.inventory, "turns": g.turn - turn}


@probe(trials=30, hero=WIZARD, cases=("healing", "extra healing"))
def healing_amount(g, spell):
    """The dice of the healing spells."""
    letter = archmage(g, spell)
    injure(g, 50)
    hp = g.hp
    respond(g, cast(g, letter))
    return {"healed": g.hp - hp}


@probe(trials=14, hero=WIZARD)
def protection(g):
    """Each cast lowers armour class by less than the last, and a point wears off every ten turns."""
    letter, steps = archmage(g, "protection"), []
    start = g.ac
    for _ in range(3):
        cast(g, letter)
        steps.append(start - g.ac)
    g.wait(35)
    return {"steps": str(steps), "after 35 turns": start - g.ac}


@probe(trials=14, hero=WIZARD)
def cure_blindness(g):
    """The spell ends a potion's blindness."""
    letter = archmage(g, "cure blindness")
    do(g, "q" + get(g, "potion of blindness"))
    before = g.has("BLIND")
    cast(g, letter)
    return {"before": before, "after": g.has("BLIND")}
