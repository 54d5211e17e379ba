"""Things worn: every piece of armour, ring and amulet; layering, curses, erosion, and what wearing costs."""

from _items import (
    CAVEMAN,
    Watch,
    do,
    drop_all,
    effects,
    injure,
    kinds,
    lasts,
    listing,
    place,
    put_on,
    ready,
    take_off,
    traits,
    true_name,
    wear,
    wield,
    wishable,
)  # fmt: skip
from _monsters import get, strip
from probe import probe


def undressed(g, level=1):
    ready(g, level)
    strip(g)
    place(g)


def on_and_off(g, item, on, off):
    letter = get(g, item)
    outcome = effects(g, "", letter, start=lambda: g.send(on + letter) + g.answer("Right or Left", "r"))
    shown = g.inventory.get(letter, "")
    outcome |= {"enchantment shown": "+2" in shown, "name shown": item.removeprefix("+2 ") in shown}
    watch = Watch(g)
    take_off(g, letter, off)
    after = watch.changes(letter)
    return outcome | {"turns to remove": after["turn"], "removal loses": after["loses"]}


@probe(trials=12, hero=CAVEMAN, cases=kinds("armor"))
def armour(g, name):
    """Armour class, powers, the turns to put on and take off, and what wearing gives away of a +2 piece."""
    undressed(g)
    return on_and_off(g, "+2 " + wishable(name), "W", "T")


@probe(trials=12, hero=CAVEMAN, cases=kinds("ring"))
def ring(g, name):
    """What each +2 ring confers while it is on, and which rings name themselves."""
    undressed(g)
    return on_and_off(g, "+2 ring of " + name, "P", "R")


@probe(trials=12, hero=CAVEMAN, cases=kinds("amulet")[:9])
def amulet(g, name):
    """What each amulet confers while it is on, and which amulets name themselves."""
    undressed(g)
    return on_and_off(g, name, "P", "R")


CURSED = ("dented pot", "ring mail", "leather cloak", "low boots", "ring of stealth", "amulet of ESP", "blindfold")


@probe(trials=12, hero=CAVEMAN, cases=CURSED)
def cursed_stays_on(g, name):
    """A cursed item cannot be removed; trying takes no time and shows the curse."""
    undressed(g)
    jewel = CURSED.index(name) > 3
    letter = (put_on if jewel else wear)(g, "cursed +0 " + name)
    before, turn = g.inventory[letter], g.turn
    take_off(g, letter, "R" if jewel else "T")
    after = g.inventory[letter]
    return {"on": "(" in after, "known before": "cursed" in before, "known": "cursed" in after, "turns": g.turn - turn}


CLASHES = (
    "leather cloak, ring mail", "ring mail, T-shirt", "leather cloak, T-shirt", "ring mail, leather cloak",
    "T-shirt, ring mail", "dented pot, fedora", "low boots, iron shoes", "small shield, large shield",
    "ring mail, plate mail", "robe, oilskin cloak",
)  # fmt: skip


@probe(trials=12, hero=CAVEMAN, cases=CLASHES)
def layers(g, case):
    """Shirt, suit and cloak go on in that order, one to a slot; an inner layer cannot come off first."""
    undressed(g)
    first, second = (wear(g, "+0 " + name) for name in case.split(", "))
    outcome = {"second on": "worn" in g.inventory[second], "ac": g.ac}
    take_off(g, first)
    return outcome | {"first comes off": "worn" not in g.inventory[first]}


@probe(trials=12, hero=CAVEMAN, cases=("shield first", "sword first"))
def shield_and_two_hands(g, order):
    """A shield and a two-handed weapon exclude each other."""
    undressed(g)
    steps = [(wear, "+0 small shield"), (wield, "+0 two-handed sword")]
    for act, item in steps if order == "shield first" else steps[::-1]:
        act(g, item)
    return {"shield": bool(g.find("shield.*worn")), "sword": bool(g.find("sword.*in hands"))}


@probe(trials=12, hero=CAVEMAN, cases=("mace", "two-handed sword"))
def welded(g, name):
    """A cursed weapon cannot be dropped or swapped, and bars gloves and that hand's ring; two hands bar a suit."""
    undressed(g)
    letter = wield(g, "cursed +0 " + name)
    do(g, "d" + letter)
    do(g, "w-")
    tries = {item: wear(g, "+0 " + item) for item in ("leather gloves", "ring mail", "dented pot")}
    tries["ring"] = put_on(g, "ring of stealth")
    return {"weapon": g.inventory.get(letter, "gone")} | {k: "(" in g.inventory[v] for k, v in tries.items()}


ERODED = (
    "rusty +0 plate mail", "thoroughly rusty +0 plate mail", "very rusty corroded +0 plate mail",
    "thoroughly rusty +0 dented pot", "thoroughly burnt +3 leather armor", "-3 ring mail",
)  # fmt: skip


@probe(trials=12, hero=CAVEMAN, cases=ERODED)
def erosion(g, item):
    """The worse of two erosions comes off a piece's base protection, never off its enchantment."""
    undressed(g)
    wear(g, item)
    return {"ac": g.ac}


HUNGRY = (
    "nothing", "ring of stealth", "ring of stealth, ring of searching, amulet of ESP", "+0 ring of protection",
    "ring of regeneration", "ring of hunger", "ring of conflict", "ring of slow digestion",
)  # fmt: skip


@probe(trials=12, hero=CAVEMAN, cases=HUNGRY)
def upkeep(g, case):
    """Nutrition burnt in 200 turns: a little for any jewel, much for regeneration, hunger and conflict."""
    undressed(g)
    for item in case.split(", ") if case != "nothing" else ():
        put_on(g, item)
    food = g.nutrition
    g.wait(200)
    return {"burnt": food - g.nutrition}


@probe(trials=16, hero=CAVEMAN)
def regeneration(g):
    """The ring restores a hit point every turn."""
    undressed(g, 6)
    injure(g, 12)
    put_on(g, "ring of regeneration")
    hp = g.hp
    g.wait(8)
    return {"healed": g.hp - hp}


@probe(trials=16, hero=CAVEMAN)
def life_saving(g):
    """The amulet undoes a death, at the price of itself and a point of Constitution."""
    undressed(g, 6)
    put_on(g, "amulet of life saving")
    wand = get(g, "wand of death (0:3)")
    return effects(g, "z" + wand, wand) | {"full health": g.hp == g.hpmax}


@probe(trials=12, hero=CAVEMAN)
def strangulation(g):
    """The amulet kills five turns after it is on."""
    undressed(g)
    put_on(g, "cursed amulet of strangulation")
    return {"turns": lasts(g, lambda: not g.deaths, 20)}


@probe(trials=40, hero=CAVEMAN)
def teleportitis(g):
    """The ring strikes about once in 85 turns."""
    undressed(g)
    start, first = g.turn, len(g.log)
    put_on(g, "ring of teleportation")
    # Wizard mode controls every teleport, so it shows as a question.
    while g.turn - start < 400 and not any("Where do you want" in line for line in g.log[first:]):
        g.send("20s")
    return {"turns": g.turn - start}


@probe(trials=16, hero=CAVEMAN, cases=("speed boots", "low boots"))
def actions_per_turn(g, boots):
    """Speed boots give five actions for three turns."""
    undressed(g)
    wear(g, "+0 " + boots)
    start = g.turn
    g.send("s" * 60)
    return {"turns": g.turn - start}


@probe(trials=12, hero="{case}", cases=("cav-hum-mal-law", "cav-hum-mal-neu", "bar-hum-mal-cha"))
def opposite_alignment(g, _hero):
    """The helm swaps law and chaos, sends a neutral either way, and curses itself."""
    undressed(g)
    letter = wear(g, "+0 helm of opposite alignment")
    return {"alignment": g.align, "helm": true_name(g, letter)}


@probe(trials=12, hero=CAVEMAN)
def take_off_all(g):
    """'A' removes the chosen things, outer layers first, in the sum of their delays."""
    undressed(g)
    drop_all(g)
    before = traits(g)
    for item in ("ring mail", "elven cloak", "dented pot", "low boots"):
        wear(g, "+0 " + item)
    turn = g.turn
    g.send("A")
    for _ in range(2):
        if g.in_menu:
            g.choose("All worn", "being worn")
    g.cancel()
    return {"turns": g.turn - turn, "ac": g.ac, "left": listing(traits(g) - before)}
