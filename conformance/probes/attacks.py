"""Special attacks and passive defences, each with and without what protects against it.

A case reads 'monster, item, item': the hero wears or wields the items. The cloak of protection gives the best magic
cancellation. Damage by the undead is never measured, as it depends on the clock.
"""

import re

from _monsters import (
    TOURIST,
    begin,
    beside,
    create,
    distance,
    eat,
    endure,
    engulfed,
    equip,
    face,
    get,
    locate,
    long_lane,
    quantity,
    retreat,
    rouse,
    step_aside,
    strike,
    summon,
)  # fmt: skip
from driver import Unsuitable, ctrl
from probe import probe

CLOAK = "cloak of protection"
MIRROR = "amulet of reflection"
FREE = "ring of free action"


def against(monster, *defences):
    """The bare case, and one for each defence."""
    return (monster, *(f"{monster}, {defence}" for defence in defences))


def species(case):
    return case.split(", ")[0]


def fragile(g):
    """How many scrolls and potions the hero carries."""
    return quantity(g.inventory.values(), "scroll|potion")


@probe(trials=40, hero=TOURIST, cases=against("fire elemental", "ring of fire resistance", CLOAK))
def fire_touch(g, case):
    """Resistance stops the damage but not the loss of scrolls and potions; cancellation stops most of both."""
    face(g, case)
    before = fragile(g)
    return {"hurt": endure(g, 6).hurt, "burnt": before - fragile(g)}


POISONERS = {"killer bee": "str125", "quasit": "dex", "rabid rat": "con"}


@probe(
    trials=50, hero=TOURIST, cases=(*against("killer bee", "ring of poison resistance", CLOAK), "quasit", "rabid rat")
)
def poison(g, case):
    """One hit in eight poisons, which usually saps an attribute that depends on the species."""
    face(g, case, level=19)
    before = {stat: getattr(g, stat) for stat in POISONERS.values()}
    for _ in range(4):
        endure(g, 10)
    return {f"{stat} lost": getattr(g, stat) < value for stat, value in before.items()}


@probe(trials=30, hero=TOURIST, cases=against("wraith", CLOAK, "Stormbringer"))
def drain_life(g, case):
    """One touch in three takes an experience level."""
    face(g, case)
    for _ in range(20):
        endure(g, 1)
    return {"levels lost": 14 - g.xl}


@probe(trials=35, hero=TOURIST, cases=("nothing", "lizard corpse", "potion of acid"))
def hissing(g, cure):
    """A cockatrice now and then starts a five-turn stoning, which lizard or acid cures."""
    begin(g, 19)
    equip(g, "+90 long sword")
    letter = cure != "nothing" and get(g, cure)
    summon(g, "hostile cockatrice")
    if "STONE" not in endure(g, 90, until=lambda: g.has("STONE")).seen:
        return {"stoned": False}
    if g.hp < 20 or not (monster := beside(g, "cockatrice", 1)):
        raise Unsuitable
    strike(g, monster.pos)
    if "potion" in cure:
        g.send("q" + letter)
    elif letter:
        eat(g, letter)
    return {"stoned": True, "died": g.deaths > 0 or endure(g, 8).died}


@probe(trials=20, hero=TOURIST, cases=("fist", "fist, leather gloves", "fist, dagger", "kick", "kick, low boots"))
def touch_cockatrice(g, case):
    """Hitting a cockatrice with bare skin is instant death."""
    how, *gear = case.split(", ")
    begin(g, 19)
    g.send("w-")
    equip(g, *gear)
    strike(g, summon(g, "sleeping hostile cockatrice").pos, ctrl("d") if how == "kick" else "F")
    return {"died": g.deaths > 0}


@probe(trials=20, hero=TOURIST, cases=against("green slime", "amulet of unchanging", CLOAK))
def sliming(g, case):
    """A green slime's touch starts sliming, unless the hero cannot change."""
    face(g, case)
    return {"slimed": "SLIME" in endure(g, 6, until=lambda: g.has("SLIME")).seen}


@probe(trials=25, hero=TOURIST, cases=("wood nymph", "monkey", "leprechaun"))
def theft(g, name):
    """Nymphs take an item and vanish, monkeys take one and run, leprechauns take gold and vanish."""
    face(g, name)
    rouse(g)
    state = lambda: (len(g.inventory.keys() - "$"), g.gold)  # noqa: E731
    items, gold = state()
    endure(g, 25, until=lambda: state() != (items, gold))
    thief = locate(g, name)
    return {
        "items": items - state()[0],
        "gold": "none" if g.gold == gold else "some" if g.gold else "all",
        "thief near": bool(thief and distance(thief.pos, g.pos) <= 2),
    }


@probe(trials=200, hero=TOURIST, cases=("succubus", "incubus"))
def seduction(g, name):
    """A demon of the other sex seduces, for good or ill, and charges for it; one of the same sex only claws."""
    face(g, name, level=10)
    state = lambda: (g.xl, g.pwmax, g.con, g.wis, g.str125)  # noqa: E731
    before, gold = state(), g.gold

    def consent():
        g.send("s")
        for _ in range(8):
            g.answer("[yn]", "y")

    endure(g, 4, act=consent, until=lambda: not locate(g, name))
    names = ("level", "energy", "constitution", "wisdom", "strength")
    changes = [
        f"{what} {'up' if new > old else 'down'}"
        for what, old, new in zip(names, before, state(), strict=True)
        if new != old
    ]
    return {"change": (changes or ["none"])[0], "paid": g.gold < gold, "undressed": not g.find("shirt.*worn")}


@probe(
    trials=20,
    hero=TOURIST,
    cases=(
        "rust monster, chain mail", "rust monster, rustproof chain mail", "rust monster, bronze plate mail",
        "rust monster, chain mail, leather cloak", "brown pudding, studded leather armor", "brown pudding, chain mail",
        "black pudding, bronze plate mail", "black pudding, studded leather armor",
    ),
)  # fmt: skip
def erosion(g, case):
    """Iron rusts, metal corrodes and leather rots, up to three steps; a cloak covers the suit."""
    face(g, case, level=19)
    before = g.ac
    for _ in range(3):
        endure(g, 7)
    return {"armour class lost": g.ac - before}


@probe(
    trials=30,
    hero=TOURIST,
    cases=(
        "rust monster, long sword", "rust monster, rustproof long sword", "rust monster, greased long sword",
        "black pudding, elven dagger", "black pudding, dagger", "disenchanter, +3 mace",
        "spotted jelly, dagger", "fire elemental, club",
    ),
)  # fmt: skip
def weapon_suffers(g, case):
    """Striking some monsters rusts, corrodes, burns or disenchants the weapon."""
    face(g, case, level=19)
    letter = g.find("weapon in")
    for _ in range(12 if "elemental" in case else 4):
        if monster := beside(g, species(case), 1):
            strike(g, monster.pos)
    g.identify()
    item = g.inventory[letter]
    worn = re.search(r"(very |thoroughly )?(rusty|corroded|burnt)", item)
    return {"wear": worn[0] if worn else "none", "enchantment": int(re.search(r"[+-]\d+", item)[0])}


@probe(
    trials=30,
    hero=TOURIST,
    cases=(
        *against("blue jelly", "ring of cold resistance"), *against("red mold", "ring of fire resistance"),
        *against("spotted jelly", "yellow dragon scales"), "yellow mold",
        *against("floating eye", FREE, MIRROR), *against("Oracle", "cloak of magic resistance"),
    ),
)  # fmt: skip
def passive(g, case):
    """Monsters that never attack still freeze, burn, splash, stun or paralyse whoever strikes them."""
    monster = face(g, case, level=19)
    if not monster:
        raise Unsuitable
    swing = lambda: (m := beside(g, monster.name, 1)) and strike(g, m.pos)  # noqa: E731
    rounds = [endure(g, 1, act=swing) for _ in range(4)]
    return {
        "hurt": sum(r.hurt for r in rounds),
        "frozen": sum(r.helpless for r in rounds) > 10,
        "stunned": any("STUN" in r.seen for r in rounds),
    }


@probe(trials=40, hero=TOURIST, cases=against("trapper", "ring of slow digestion", "+10 ring of protection"))
def digestion(g, case):
    """The swallowed are digested after a time that armour lengthens; slow digestion gets them spat out."""
    face(g, case, level=19)
    inside = []
    ordeal = endure(g, 70, until=lambda: inside.append(engulfed(g)))
    return {"died": ordeal.died, "turns inside": sum(inside)}


@probe(
    trials=30,
    hero=TOURIST,
    cases=(
        *against("ice vortex", "ring of cold resistance"), *against("energy vortex", "ring of shock resistance"),
        *against("ochre jelly", "yellow dragon scales"), "air elemental", "dust vortex",
    ),
)  # fmt: skip
def engulfing(g, case):
    """Engulfers freeze, shock, drain energy, burn with acid, batter or blind the hero inside."""
    face(g, case, level=19)
    energy, inside = g.pw, []
    ordeal = endure(g, 16 if "jelly" in case else 6, until=lambda: inside.append(engulfed(g)))
    return {"hurt": ordeal.hurt, "engulfed": any(inside), "blind": "BLIND" in ordeal.seen, "drained": g.pw < energy}


@probe(trials=40, hero=TOURIST, cases=against("giant eel", "oilskin cloak", "amulet of magical breathing"))
def drowning(g, case):
    """An eel in water wraps the hero and then drowns them; slick cloaks and water breathing prevent it."""
    begin(g, 30)
    equip(g, *case.split(", ")[1:], "+12 ring of protection")
    g.wish("pool")
    step_aside(g)
    create(g, "hostile giant eel")
    for _ in range(40):
        hp = g.hp
        if endure(g, 1).died:
            return {"drowned": hp > 20}
    return {"drowned": False}


@probe(trials=35, hero=TOURIST, cases=("lichen", "owlbear", "owlbear, oilskin cloak", "rope golem", "rothe"))
def held_fast(g, case):
    """Sticky and hugging monsters keep the hero from walking away."""
    face(g, case, level=19)
    endure(g, 30 if case == "lichen" else 6)
    here, spots = g.pos, [pos for pos in g.cells("floor") if g.adjacent(pos)]
    if g.deaths or not spots:
        raise Unsuitable
    g.send(g.toward(spots[0]))
    return {"held": g.pos == here}


@probe(trials=20, hero=TOURIST, cases=against("Medusa", MIRROR, "blindfold"))
def gaze_of_medusa(g, case):
    """Medusa's gaze petrifies a hero who sees it, and herself if it is reflected."""
    face(g, case, level=29)
    exp = g.exp
    for _ in range(3):
        hp = g.hp
        if endure(g, 1).died:
            return {"petrified": hp > 60}
    return {"petrified": False, "Medusa died": g.exp > exp}


@probe(
    trials=40,
    hero=TOURIST,
    cases=(
        *against("flaming sphere", "ring of fire resistance"), *against("shocking sphere", "ring of shock resistance"),
        "yellow light", "black light",
    ),
)  # fmt: skip
def explosion(g, case):
    """Spheres and lights attack by blowing up: damage, blindness or hallucination."""
    face(g, case, level=9)
    ordeal = endure(g, 5)
    return {"hurt": ordeal.hurt, "left with": " ".join(sorted(ordeal.seen)), "gone": not locate(g, species(case))}


@probe(trials=80, hero=TOURIST)
def gas_spore(g):
    """A killed gas spore blasts everything beside it for 4d6."""
    monster = face(g, "gas spore, +90 long sword", level=9)
    if not monster:
        raise Unsuitable
    return {"hurt": endure(g, 1, act=lambda: strike(g, monster.pos)).hurt}


def from_afar(g, case, rounds, level=19):
    """Keeps the hero in line with the monster and out of its reach, and yields what each turn brings.

    Each teleport costs 100 nutrition, so more than six rounds would make the hero faint.
    """
    name, *gear = case.split(", ")
    begin(g, level)
    long_lane(g, 7)
    equip(g, *gear)
    summon(g, "hostile " + name)
    for _ in range(rounds):
        yield endure(g, 1, act=lambda: retreat(g, name, 5))


@probe(
    trials=25,
    hero=TOURIST,
    cases=(
        *against("red dragon", "ring of fire resistance", MIRROR), *against("white dragon", "ring of cold resistance"),
        *against("gray dragon", "cloak of magic resistance"), *against("orange dragon", "orange dragon scales"),
    ),
)  # fmt: skip
def breath(g, case):
    """Dragons breathe their element along a line."""
    rounds = list(from_afar(g, case, 6))
    return {"hurt": sum(r.hurt for r in rounds), "slept": any(r.helpless > 1 for r in rounds)}


@probe(trials=25, hero=TOURIST, cases=against("black dragon", MIRROR, "small shield", "leather armor"))
def disintegration(g, case):
    """A black dragon's breath kills, unless it is reflected or a shield or suit is lost instead."""
    for ordeal in from_afar(g, case, 6):
        if ordeal.died:
            return {"first loss": "life"}
        if "," in case and not g.find("(shield|armor|amulet).*worn"):
            return {"first loss": "gear"}
    return {"first loss": "none"}


def under_spells(g, case, turns):
    """Stands beside a caster, in gear that its blows hardly pass, and notes what its spells did."""
    name = species(case)
    face(g, case + ", +40 ring of protection, low boots", level=30)
    strength, seen, helpless, company = g.str125, set(), 0, set()
    for _ in range(turns):
        ordeal = endure(g, 1)
        seen, helpless = seen | ordeal.seen, helpless + ordeal.helpless
        if len(company := company | {m.pos for m in g.monsters() if m.name != name and g.adjacent(m.pos)}) > 1:
            break
    g.identify()
    return {
        "summoned": len(company) > 1,
        "cursed": bool(g.find(r"\bcursed")),
        "armour destroyed": not (g.find("boots") and g.find("shirt")),
        "weakened": g.str125 < strength - 1,
        "paralysed": helpless > 1,
        **{condition.lower(): condition in seen for condition in ("STUN", "CONF", "BLIND")},
    }


@probe(trials=30, hero=TOURIST, cases=(*against("golden naga", "cloak of magic resistance"), "titan", "gnomish wizard"))
def mage_spells(g, case):
    """Mage spells go by the caster's level: stun, weaken, destroy armour, curse, summon."""
    return under_spells(g, case, 40)


@probe(trials=40, hero=TOURIST, cases=("abbot", "aligned priest"))
def cleric_spells(g, case):
    """Cleric spells go by the caster's level: confuse, paralyse, blind, insects, curse."""
    return under_spells(g, case, 40)


@probe(trials=20, hero=TOURIST, cases=against("Scorpius", CLOAK))
def disease(g, case):
    """A diseased sting makes the hero fatally ill, whatever the cloak."""
    face(g, case, level=30)
    return {"ill": "TERMILL" in endure(g, 4).seen}


@probe(trials=40, hero=TOURIST, cases=(*against("Death", "cloak of magic resistance"), "Famine", "Pestilence"))
def riders(g, case):
    """Death drains the maximum of hit points or kills outright, Famine starves, Pestilence sickens."""
    face(g, case, level=30)
    most, food = g.hpmax, g.nutrition
    ordeal = endure(g, 3)
    return {
        "died": ordeal.died,
        "life drained": g.hpmax < most,
        "starved": food - g.nutrition > 30,
        "ill": "TERMILL" in ordeal.seen,
    }


@probe(
    trials=20,
    hero=TOURIST,
    cases=tuple(
        f"{name}, {wand}"
        for name in ("wood nymph", "leprechaun", "rust monster", "wraith")
        for wand in ("cancellation", "speed monster")
    ),
)
def cancelled_attacker(g, case):
    """A cancelled monster loses its special attack; one woken by another wand does not."""
    name, wand = case.split(", ")
    begin(g, 14)
    equip(g, "orcish helm")
    letter = get(g, f"wand of {wand} (0:8)")
    monster = summon(g, "sleeping hostile " + name)
    state = lambda: (len(g.inventory), g.gold, g.ac, g.xl)  # noqa: E731
    before = state()
    g.send("z" + letter + g.toward(monster.pos))
    endure(g, 12, until=lambda: state() != before)
    return {"suffered": state() != before}
