"""Changing shape: the hero's forms and their powers, going back, lycanthropy, and polymorphing monsters."""

import re

from _monsters import (
    HEALER,
    ROGUE,
    TOURIST,
    begin,
    centre,
    crowd,
    eat,
    endure,
    equip,
    form_of,
    get,
    lane,
    listen,
    locate,
    polyself,
    quantity,
    shelter,
    shows_corpse,
    slay,
    step_aside,
    strike,
    strip,
    summon,
    visit,
    zap,
)
from driver import Stuck, Unsuitable
from probe import probe


def travel_light(g, level):
    """Leaves the whole pack on a neighbouring square, so that no form is burdened by it."""
    begin(g, level)
    centre(g)
    strip(g)
    g.send("w-")
    for letter in g.inventory:
        g.send("d" + letter)
    step_aside(g)


def become(g, form):
    polyself(g, form)
    if form_of(g) not in (form, "unseen"):
        raise Stuck(f"could not become a {form}")


@probe(
    trials=20,
    hero=TOURIST,
    cases=(
        "newt",
        "killer bee",
        "floating eye",
        "gelatinous cube",
        "stone golem",
        "red dragon",
        "xorn",
        "hill giant",
        "bat",
        "vampire lord",
        "jabberwock",
        "stalker",
    ),
)
def form_statistics(g, form):
    """A form brings its own hit dice, hit points, armour class, strength, flight, senses and burden."""
    begin(g, 14)
    become(g, form)
    return {
        "hit dice": g.hd,
        "hit points": g.hpmax,
        "ac": g.ac,
        "mighty": g.str125 == 118,
        "conditions": " ".join(name for name in ("BLIND", "FLY", "LEV", "STUN") if g.has(name)),
        "encumbrance": g.encumbrance,
        "shown as": form_of(g),
    }


OUTFIT = {
    "suit": "leather armor",
    "cloak": "leather cloak",
    "helm": "orcish helm",
    "gloves": "leather gloves",
    "boots": "low boots",
    "shield": "small shield",
    "weapon": "mace",
}


@probe(
    trials=20,
    hero=TOURIST,
    cases=("gnome lord", "hobbit", "ogre", "wolf", "minotaur", "plains centaur", "air elemental", "marilith", "cobra"),
)
def armour_on_change(g, form):
    """Big forms burst their armour, small ones slip out of it, and odd bodies shed what does not fit."""
    begin(g, 14)
    equip(g, *OUTFIT.values())
    become(g, form)
    floor = g.look()
    fate = lambda name: "kept" if g.find(name + r".*\(") else "dropped" if quantity(floor, name) else "lost"  # noqa: E731
    names = {
        **OUTFIT,
        "helm": "cap|orcish helm",
        "gloves": "gloves",
        "boots": "walking shoes|low boots",
        "shirt": "shirt",
    }
    return {slot: fate(f"({name})") for slot, name in names.items()}


def power(g, way=None):
    g.ext("monster")
    if way:
        g.answer("direction", way)
    g.cancel()


@probe(
    trials=20,
    hero=ROGUE,
    cases=("red dragon", "white dragon", "orange dragon", "black dragon", "tiger"),
)
def breath(g, form):
    """#monster breathes the form's element, for 15 energy."""
    begin(g, 20)
    lane(g, 4)
    become(g, form)
    target, energy = summon(g, "sleeping hostile titanothere"), g.pw
    power(g, g.toward(target.pos))
    spent = energy - g.pw
    if not (target := locate(g, "titanothere")):
        return {"energy spent": spent > 5, "target": "gone"}
    become(g, "gnome lord")
    reading = listen(g, visit(g, "titanothere").pos)
    state = "frozen" if "can't move" in reading.notes else "hurt" if reading.hp < reading.hpmax else "unharmed"
    return {"energy spent": spent > 5, "target": state}


@probe(trials=25, hero=ROGUE, cases=("black naga", "pyrolisk", "tiger"))
def spit_and_gaze(g, form):
    """#monster also spits, for nothing, or gazes, for 15 energy."""
    travel_light(g, 20)
    become(g, form)
    name, energy = summon(g, "hostile giant beetle").name, g.pw
    for _ in range(3):
        power(g, g.toward(visit(g, name).pos))
    spent = energy - g.pw
    become(g, "gnome lord")
    reading = listen(g, visit(g, name).pos)
    return {"energy spent": spent > 5, "hurt": reading.hp < reading.hpmax}


@probe(trials=20, hero=TOURIST, cases=("giant spider", "cave spider", "scorpion"))
def spins_web(g, form):
    """Spiders spin a web where they stand."""
    travel_light(g, 14)
    become(g, form)
    power(g)
    return {"left behind": str(g.terrain(step_aside(g)))}


@probe(trials=20, hero=TOURIST, cases=("gremlin on a fountain", "gremlin on the floor"))
def gremlin_multiplies(g, case):
    """A gremlin in a fountain splits off a tame copy."""
    travel_light(g, 14)
    if "fountain" in case:
        g.wish("fountain")
    become(g, "gremlin")
    most = g.hpmax
    power(g)
    copy = locate(g, "gremlin")
    return {"copy": listen(g, visit(g, "gremlin").pos).attitude if copy else "none", "halved": g.hpmax < most}


@probe(trials=250, hero=TOURIST, cases=("vampire", "vampire lord"))
def vampire_shifts(g, form):
    """A vampire turns into a bat or fog at will, and a lord sometimes a wolf."""
    begin(g, 14)
    become(g, form)
    power(g)
    return {"form": form_of(g)}


@probe(trials=50, hero=HEALER, cases=("tiger", "minotaur", "owlbear", "jackal"))
def form_attacks(g, form):
    """The hero fights with all the attacks of the form."""
    begin(g, 30)
    equip(g, "+40 ring of protection")
    become(g, form)
    summon(g, "sleeping hostile mastodon")
    for _ in range(2):
        strike(g, visit(g, "mastodon").pos)
    become(g, "gnome lord")
    reading = listen(g, visit(g, "mastodon").pos)
    return {"damage": reading.hpmax - reading.hp}


@probe(trials=30, hero=ROGUE, cases=("cockatrice, ogre", "purple worm, ogre", "water nymph, soldier", "tiger, soldier"))
def special_form_attacks(g, case):
    """A cockatrice petrifies, a purple worm swallows and is fed, and a nymph steals everything."""
    form, name = case.split(", ")
    travel_light(g, 30)
    become(g, form)
    monster, items, food = summon(g, "sleeping hostile " + name), len(g.inventory), g.nutrition
    strike(g, monster.pos)
    statue = 0 <= int(g.obs["glyphs"][monster.pos[1], monster.pos[0]]) - g.nh.GLYPH_STATUE_OFF
    return {"statue": statue, "fed": g.nutrition > food, "stole": len(g.inventory) > items + 2}


@probe(trials=20, hero=TOURIST, cases=("gnome lord", "gnome lord, amulet of unchanging"))
def killed_in_form(g, case):
    """Running out of the form's hit points only ends the form, unless the hero cannot change."""
    begin(g, 14)
    most = g.hpmax
    become(g, "gnome lord")
    equip(g, *case.split(", ")[1:])
    summon(g, "hostile mumak")
    ordeal = endure(g, 20, until=lambda: not g.hd)
    return {"died": ordeal.died, "own maximum back": g.hpmax == most and not g.hd}


@probe(trials=30, hero=TOURIST, cases=("ogre 14", "red dragon 1", "red dragon 8"))
def form_wears_off(g, case):
    """A form lasts 500 to 1000 turns, less when its level is above the hero's."""
    form, level = case.rsplit(" ", 1)
    begin(g, int(level))
    equip(g, "ring of slow digestion")
    shelter(g)
    become(g, form)
    start = g.turn
    while g.hd and g.turn - start < 1200:
        g.send("20s")
        g.cancel()
    return {"turns": g.turn - start}


@probe(trials=200, hero=TOURIST, cases=("uncontrolled", "controlled"))
def potion(g, case):
    """Uncontrolled change risks system shock, by Constitution; one change in five remakes the hero instead."""
    begin(g, 10)
    if case == "controlled":
        equip(g, "ring of polymorph control")
    letter, before = get(g, "potion of polymorph"), (g.exp, g.hp)
    if re.search("djinni|ghost", g.send("q" + letter)):
        raise Unsuitable
    if "Become what" in g.message:
        g.line("ogre")
    g.cancel()
    if g.hd or form_of(g) not in ("tourist", "unseen"):
        return {"result": "chosen form" if form_of(g) == "ogre" else "other form"}
    return {"result": "remade" if g.exp != before[0] else "shock"}


@probe(trials=120, hero=TOURIST, cases=("1", "10"))
def remade(g, level):
    """Becoming one's own race shifts the level by up to two, fatally if below one, and rerolls the rest."""
    begin(g, int(level))
    before = (g.str125, g.dex, g.con, g.cha), (g.int, g.wis)
    polyself(g, "human")
    return {
        "level change": g.xl - int(level),
        "died": g.deaths > 0,
        "body changed": (g.str125, g.dex, g.con, g.cha) != before[0],
        "mind changed": (g.int, g.wis) != before[1],
        "nutrition": g.nutrition,
    }


@probe(trials=20, hero=TOURIST, cases=("xorn", "earth elemental", "ogre"))
def walks_through_walls(g, form):
    """Phasing forms walk into solid wall."""
    begin(g, 14)
    row = lane(g, 2)
    if g.terrain((row[0][0] - 1, row[0][1])) != "wall":
        raise Unsuitable
    become(g, form)
    g.send("h")
    return {"moved": g.pos != row[0]}


@probe(
    trials=20,
    hero=TOURIST,
    cases=("rock mole, dagger", "rust monster, rustproof dagger", "gelatinous cube, club", "ogre, dagger"),
)
def strange_diet(g, case):
    """Metal eaters and cubes eat things that are not food."""
    form, item = case.split(", ")
    travel_light(g, 14)
    become(g, form)
    letter, food = get(g, item), g.nutrition
    eat(g, letter)
    return {"kept": letter in g.inventory, "fed": g.nutrition > food}


@probe(trials=20, hero=TOURIST, cases=("hell hound", "winter wolf", "iron golem"))
def form_resists(g, form):
    """The hero has the resistances of the form."""
    travel_light(g, 14)
    become(g, form)
    summon(g, "hostile fire elemental")
    return {"hurt": endure(g, 3, until=lambda: not g.hd).hurt > 0}


@probe(trials=20, hero=TOURIST, cases=("wood golem", "ogre", "tiger", "warhorse", "air elemental"))
def form_speed(g, form):
    """The hero moves at the speed of the form."""
    travel_light(g, 14)
    shelter(g)
    become(g, form)
    start = g.turn
    g.send("s" * 36)
    return {"turns": g.turn - start}


def infect(g):
    """Gives a caveman, who may eat his own kind, lycanthropy from a fresh corpse."""
    begin(g, 14)
    equip(g, "ring of slow digestion", "+90 long sword")
    for _ in range(8):
        spot = slay(g, summon(g, "sleeping hostile wererat"))
        if shows_corpse(g, spot):
            break
    else:
        raise Unsuitable
    g.send(g.toward(spot) + "e")
    if "wererat corpse here" not in g.message:
        raise Unsuitable
    g.send("y")
    g.cancel()
    if quantity(g.look(), "corpse"):
        raise Unsuitable
    g.require_quiet()


def await_change(g, turns=400):
    shelter(g)
    start = g.turn
    while not g.hd and g.turn - start < turns:
        g.send("25s")
        g.cancel()


@probe(
    trials=20,
    hero="cav-hum-mal-neu",
    cases=("nothing", "sprig of wolfsbane", "blessed potion of water", "amulet of unchanging"),
)
def lycanthropy(g, remedy):
    """The infected turn into the beast now and then, unless cured or kept from changing."""
    infect(g)
    if "sprig" in remedy:
        eat(g, get(g, remedy))
    elif "potion" in remedy:
        g.send("q" + get(g, remedy))
    elif "amulet" in remedy:
        equip(g, remedy)
    g.cancel()
    await_change(g)
    return {"form": form_of(g)}


@probe(trials=25, hero=TOURIST, cases=("silver dagger", "silver dagger, ring of protection from shape changers"))
def were_bite(g, gear):
    """A werecreature's bite infects, after which silver cannot be held."""
    begin(g, 19)
    equip(g, *gear.split(", "))
    summon(g, "hostile werewolf")
    for _ in range(3):
        endure(g, 10, until=lambda: not g.find("silver dagger.*weapon"))
    return {"still wielded": bool(g.find("silver dagger.*weapon"))}


@probe(trials=30, hero=ROGUE, cases=("rothe", "couatl", "baluchitherium", "black dragon", "gray dragon"))
def wand_on_monsters(g, name):
    """Polymorph changes a monster unless it resists, and kills one in 25."""
    begin(g, 5)
    letter = get(g, "wand of polymorph (0:15)")
    ring = crowd(g, "hostile " + name, 6)
    for monster in ring:
        g.send("z" + letter + g.toward(monster.pos))
        g.cancel()
    return {"unchanged": sum(m.name == name for m in g.monsters())}


@probe(trials=25, hero=ROGUE)
def pet_stays_tame(g):
    """A polymorphed pet is still a pet."""
    begin(g, 5)
    zap(g, "polymorph", g.toward(summon(g, "tame little dog").pos))
    return {"pet in new form": any(m.tame and m.name != "little dog" for m in g.monsters())}
