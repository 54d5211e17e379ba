"""What monsters are born with and what they do: temper, kit, items, fear, doors, hiding, following, changing shape."""

from _monsters import (
    HERO_IN_CASE,
    ROGUE,
    TOURIST,
    around,
    begin,
    beside,
    centre,
    create,
    crowd,
    distance,
    endure,
    equip,
    get,
    lane,
    leave_for,
    leave_room,
    listen,
    locate,
    possessions,
    shut_in,
    strike,
    summon,
    tally,
    to_stairs,
    visit,
    watch_door,
)
from driver import Unsuitable
from probe import probe


@probe(
    trials=25,
    hero=HERO_IN_CASE,
    cases=(
        "val-dwa-fem-law gnome",
        "val-dwa-fem-law hill orc",
        "val-hum-fem-law dwarf",
        "val-hum-fem-neu gnome",
        "val-hum-fem-neu dwarf",
        "rog-orc-mal-cha hill orc",
        "rog-hum-mal-cha hill orc",
        "val-hum-fem-neu jackal",
        "val-hum-fem-law white unicorn",
        "val-hum-fem-law black unicorn",
        "rog-hum-mal-cha watchman",
    ),
)
def born_peaceful(g, case):
    """Race and alignment decide who starts peaceful, unless the species is always one or the other."""
    begin(g)
    return {"peaceful": sum(listen(g, m.pos).attitude == "peaceful" for m in crowd(g, case[16:], 5))}


@probe(trials=150, hero=TOURIST, cases=("1", "12"))
def groups(g, level):
    """Some random monsters come in groups, and a bag of tricks now and then makes several."""
    begin(g, int(level))
    centre(g)
    g.send("a" + get(g, "bag of tricks"))
    return {"created": len(g.monsters())}


KITS = {
    "hobbit": dict(dagger="dagger", sling="sling", mithril="mithril"),
    "dwarf": dict(digger="pick-axe|broad pick", shoes="hard shoes", hat="hard hat", cloak="hooded cloak"),
    "gnome": dict(darts="dart", bow=r"\bbow", crossbow="crossbow", aklys="thonged club"),
    "kobold": dict(darts="dart"),
    "Uruk-hai": dict(cloak="mantelet", sword="crude short sword", bow="crude bow", shield="shield", cap="skull cap"),
    "Woodland-elf": dict(bow="runed bow", sword="runed (short |broad)sword", mithril="mithril", cloak="faded pall"),
    "forest centaur": dict(bow=r"\bbow", crossbow="crossbow"),
    "plains centaur": dict(bow=r"\bbow", crossbow="crossbow"),
    "ogre king": dict(axe="double-headed axe", club="club"),
    "troll": dict(polearm="polearm"),
    "water nymph": dict(mirror="looking glass", potion="potion"),
    "stone giant": dict(boulder="boulder", gems="gem|stone"),
    "leprechaun": dict(gold="gold piece"),
    "Nazgul": dict(ring=r"\bring\b(?! mail)", sword="long sword", knife="knife"),
    "human mummy": dict(wrapping="mummy wrapping"),
}


@probe(trials=35, hero=ROGUE, cases=tuple(KITS))
def starting_kit(g, name):
    """Each kind of monster is born with its own things, at its own odds."""
    begin(g)
    return tally([possessions(g, m.pos) for m in crowd(g, "hostile " + name, 5)], **KITS[name])


@probe(
    trials=25,
    hero=TOURIST,
    cases=(
        "bugbear, long sword",
        "bugbear, chain mail",
        "bugbear, dented pot",
        "bugbear, 50 gold pieces",
        "ogre, 50 gold pieces",
        "hill orc, ruby",
        "wolf, long sword",
        "bugbear, amulet of reflection",
    ),
)
def picks_up(g, case):
    """Monsters take what their kind cares for, then wear the armour and wield the weapon."""
    name, item = case.split(", ")
    begin(g, 14)
    leave_for(g, name, item + " named bait" * ("gold" not in item))
    endure(g, 14)
    carried = [it for it in possessions(g, visit(g, name).pos) if "bait" in it or "gold" in item and "gold" in it]
    return {"taken": bool(carried), "in use": any("(" in it for it in carried)}


@probe(trials=20, hero=TOURIST, cases=("potion of speed", "potion of gain level", "wand of speed monster (0:3)"))
def improves_itself(g, item):
    """A monster drinks or zaps what makes it faster or stronger."""
    begin(g, 14)
    leave_for(g, "bugbear", item)
    endure(g, 14)
    reading = listen(g, visit(g, "bugbear").pos)
    return {"level": reading.level, "fast": "fast" in reading.notes}


@probe(
    trials=25,
    hero=TOURIST,
    cases=(
        "wand of sleep (0:8)",
        "wand of fire (0:8)",
        "wand of death (0:8)",
        "potion of confusion",
        "wand of light (0:8)",
    ),
)
def attacks_with_magic(g, item):
    """A monster zaps attack wands and throws harmful potions."""
    begin(g, 19)
    leave_for(g, "bugbear", item)
    rounds = [endure(g, 1) for _ in range(16)]
    return {
        "slept": any(r.helpless > 1 for r in rounds),
        "heavy blow": any(r.hurt > 15 and not r.helpless for r in rounds),
        "confused": any("CONF" in r.seen for r in rounds),
    }


@probe(
    trials=20,
    hero=TOURIST,
    cases=("potion of full healing", "scroll of teleportation", "wand of digging (0:3)", "scroll of light"),
)
def saves_itself(g, item):
    """A badly hurt monster heals, teleports or digs its way out."""
    begin(g, 19)
    leave_for(g, "bugbear", item)
    endure(g, 12)
    exp, hp = g.exp, listen(g, visit(g, "bugbear").pos).hp
    for _ in range(40):
        if not (monster := beside(g, "bugbear", 5)):
            return {"fate": "escaped"}
        hp, before = listen(g, monster.pos).hp, hp
        if hp > before + 3:
            return {"fate": "healed"}
        strike(g, monster.pos)
        if g.exp > exp:
            break
    return {"fate": "killed"}


def burn_elbereth(g):
    g.send("E" + get(g, "wand of fire (0:3)"))
    g.line("Elbereth")
    g.cancel()


@probe(trials=20, hero=TOURIST, cases=("tiger", "soldier ant", "ogre", "Woodland-elf", "minotaur", "Angel"))
def elbereth(g, name):
    """Elbereth keeps most monsters off, but not humans, elves, minotaurs or Angels."""
    begin(g, 19)
    burn_elbereth(g)
    summon(g, "hostile " + name)
    return {"attacked": endure(g, 6).wounds > 1 or g.deaths > 0}


@probe(trials=30, hero=TOURIST, cases=("gnome", "wolf", "homunculus", "fog cloud", "hill giant"))
def closed_door(g, name):
    """Hands open a door, fog passes it shut, and beasts and the tiny are stopped."""
    begin(g, 14)
    return watch_door(g, shut_in(g, name, locked=False), name, turns=45 if name == "fog cloud" else 12)


@probe(trials=20, hero=TOURIST, cases=("umber hulk", "rock mole", "tiger"))
def tunnelling(g, name):
    """Tunnellers dig through rock and wall toward the hero."""
    begin(g, 19)
    g.reveal_map()
    rock = set(g.cells("stone", "wall"))
    summon(g, "hostile " + name)
    leave_room(g)
    g.wait(60)
    g.reveal_map()
    return {"dug": len(rock & set(g.cells("corridor", "doorway"))) > 2}


@probe(trials=20, hero=TOURIST, cases=("nothing", "search", "stethoscope", "ring of protection from shape changers"))
def mimic(g, means):
    """A mimic looks like something else until it is found out."""
    begin(g, 14)
    centre(g)
    create(g, "hostile large mimic")
    spots = [pos for pos in around(g.pos) if g.terrain(pos) != "floor"]
    if len(spots) != 1:
        raise Unsuitable
    if means == "search":
        g.send("s")
    elif means == "stethoscope":
        listen(g, spots[0])
    elif means != "nothing":
        equip(g, means)
    return {"seen": bool(locate(g, "large mimic"))}


@probe(trials=30, hero=TOURIST, cases=("lurker above", "trapper", "quivering blob"))
def hides_when_unwatched(g, name):
    """Lurkers and trappers hide once the hero is out of sight."""
    begin(g, 14)
    here = g.pos
    summon(g, "hostile " + name)
    leave_room(g)
    g.wait(30)
    g.teleport(here)
    return {"seen": bool(locate(g, name))}


@probe(trials=30, hero=TOURIST, cases=("tengu", "imp"))
def teleports_about(g, name):
    """A tengu on the move teleports one time in five."""
    begin(g, 14)
    g.send("q" + get(g, "blessed potion of monster detection"))
    g.cancel()
    jumps, last = 0, summon(g, "peaceful " + name)
    for _ in range(40):
        g.send("s")
        now = locate(g, name)
        jumps += bool(last and now and distance(last.pos, now.pos) > 2)
        last = now
    return {"jumps": jumps}


@probe(trials=30, hero=TOURIST, cases=("master lich", "Vlad the Impaler", "Master Assassin", "demilich"))
def covetous(g, name):
    """Covetous monsters appear beside the hero from anywhere on the level."""
    begin(g, 30)
    equip(g, "ring of see invisible")
    monster = summon(g, "hostile " + name)
    strike(g, monster.pos)
    leave_room(g)
    return {"caught up": bool(beside(g, name, 10))}


@probe(trials=20, hero=TOURIST, cases=("troll", "wraith", "human zombie", "wolf", "ogre", "sleeping troll"))
def follows_by_stairs(g, text):
    """Only stalkers that are adjacent and awake follow the hero to another level."""
    begin(g, 14)
    to_stairs(g)
    name = summon(g, "hostile " + text).name
    g.send(">")
    if g.depth != 2:
        raise Unsuitable
    return {"followed": bool(locate(g, name))}


@probe(
    trials=20,
    hero=TOURIST,
    cases=("black pudding, knife", "brown pudding, mace", "black pudding, club", "gray ooze, knife"),
)
def pudding_divides(g, case):
    """Iron splits a pudding in two."""
    name, weapon = case.split(", ")
    begin(g, 19)
    centre(g)
    equip(g, "+2 " + weapon)
    strike(g, summon(g, "hostile " + name).pos)
    return {"count": sum(m.name == name for m in g.monsters())}


@probe(trials=20, hero=TOURIST, cases=("long worm", "baby long worm"))
def worm_grows_a_tail(g, name):
    """A long worm trails segments behind it."""
    begin(g, 14)
    lane(g, 6)
    create(g, "peaceful " + name)
    g.wait(30)
    return {"segments": sum(m.name == "long worm tail" for m in g.monsters())}


@probe(
    trials=20, hero=TOURIST, cases=("chameleon", "doppelganger", "chameleon, ring of protection from shape changers")
)
def shapeshifter(g, case):
    """Shapeshifters keep taking new forms, unless the hero is protected from them."""
    name, *gear = case.split(", ")
    begin(g, 14)
    equip(g, *gear)
    create(g, "peaceful " + name)
    forms = set()
    for _ in range(20):
        g.send("s")
        forms.update(m.name for m in g.monsters())
    return {"other forms": min(len(forms - {name}), 3)}


@probe(trials=30, hero=TOURIST, cases=("ring of conflict", "ring of warning"))
def conflict(g, ring):
    """Under conflict peaceful monsters fight each other and the hero."""
    begin(g, 19)
    centre(g)
    equip(g, ring)
    for _ in range(4):
        summon(g, "peaceful ape")
    hurt = endure(g, 6).hurt
    readings = [listen(g, m.pos) for m in [m for m in g.monsters() if g.adjacent(m.pos)][:1]]
    if not readings:
        raise Unsuitable
    return {"hero hurt": hurt > 0, "ape hurt": readings[0].hp < readings[0].hpmax}


@probe(
    trials=50,
    hero=HERO_IN_CASE,
    cases=(
        f"{TOURIST} rothe",
        f"{TOURIST} wolf",
        f"{TOURIST} leprechaun",
        f"{TOURIST} rothe, ring of stealth",
        f"{TOURIST} rothe, ring of aggravate monster",
        f"{ROGUE} wolf",
        f"{ROGUE} ettin",
    ),
)
def sleeper_wakes(g, case):
    """A sleeper near an unstealthy hero wakes one turn in seven; dogs at once, leprechauns hardly ever."""
    name, *gear = case[16:].split(", ")
    begin(g, 9)
    equip(g, *gear)
    monster = summon(g, "sleeping hostile " + name)
    awake = lambda: monster not in g.monsters() or "asleep" not in listen(g, monster.pos).notes  # noqa: E731
    return {"turns": endure(g, 10, until=awake).turns}


@probe(trials=20, hero=TOURIST, cases=("grid bug", "newt"))
def grid_bug(g, name):
    """A grid bug never moves diagonally."""
    begin(g, 9)
    centre(g)
    last, slants = summon(g, "peaceful " + name), 0
    for _ in range(25):
        g.send("s")
        now = locate(g, name)
        slants += bool(last and now and last.pos[0] != now.pos[0] and last.pos[1] != now.pos[1])
        last = now
    return {"diagonal steps": slants > 0}
