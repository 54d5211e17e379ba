"""The Yendorian army: kit, worth, bribes, bugles, and what cannot be done with its members."""

from _monsters import (
    ROGUE,
    TOURIST,
    begin,
    beside,
    centre,
    crowd,
    endure,
    equip,
    form_of,
    get,
    leave_for,
    listen,
    locate,
    long_lane,
    possessions,
    slay,
    strike,
    summon,
    tally,
    to_stairs,
    visit,
)
from driver import Unsuitable
from probe import probe

RANKS = ("soldier", "sergeant", "lieutenant", "captain")
KIT = dict(
    plate="plate mail",
    splint="splint mail",
    banded="banded mail",
    ring_mail="ring mail",
    studded="studded leather",
    leather="^an? leather armor",
    helmet="helmet",
    pot="dented pot",
    small_shield="small shield",
    large_shield="large shield",
    low_boots="walking shoes",
    high_boots="jackboots",
    gloves="gloves",
    cloak="leather cloak",
    K_ration="K-ration",
    C_ration="C-ration",
    bugle="bugle",
    flail="flail",
    mace="mace",
    broadsword="broadsword",
    long_sword="long sword",
    saber="saber",
)


@probe(trials=80, hero=ROGUE, cases=RANKS)
def kit(g, rank):
    """Armour is dealt slot by slot toward an armour class set by rank; rations and bugles come at fixed odds."""
    begin(g)
    return tally([possessions(g, m.pos) for m in crowd(g, rank)], **KIT)


@probe(trials=30, hero=ROGUE, cases=RANKS)
def vital_signs(g, rank):
    """Every rank is born hostile and wearing its armour."""
    begin(g, 14)
    readings = [listen(g, m.pos) for m in crowd(g, rank, 6)]
    return {
        "level": readings[0].level,
        "hit points": sum(r.hpmax for r in readings),
        "armour class": sum(r.ac for r in readings),
        "hostile": sum(r.attitude == "hostile" for r in readings),
    }


@probe(trials=20, hero=ROGUE, cases=RANKS)
def experience(g, rank):
    """A kill is worth more with rank; the armour worn does not count."""
    begin(g, 14)
    equip(g, "+99 long sword")
    monster, before = summon(g, "sleeping " + rank), g.exp
    slay(g, monster)
    return {"gained": g.exp - before}


def bribe(g, rank, amount):
    """Throws the hero's whole purse to a sleeper."""
    begin(g)
    g.wish(f"{amount} gold pieces")
    monster = summon(g, "sleeping hostile " + rank)
    g.send("t$" + g.toward(monster.pos))
    if g.gold or not (monster := beside(g, rank, 1)):
        raise Unsuitable
    return {"attitude": listen(g, monster.pos).attitude}


@probe(
    trials=50,
    hero=ROGUE,
    cases=(
        "soldier 100",
        "soldier 105",
        "sergeant 250",
        "sergeant 255",
        "lieutenant 500",
        "lieutenant 505",
        "captain 750",
        "captain 755",
        "watchman 2000",
        "ogre 2000",
    ),
)
def bribes(g, case):
    """Gold above the price of the rank makes peace two times in three; others cannot be bought."""
    rank, amount = case.split()
    return bribe(g, rank, int(amount))


@probe(
    trials=25,
    hero=ROGUE,
    cases=("sleeping sergeant", "peaceful sergeant", "peaceful captain", "peaceful watchman", "peaceful ogre"),
)
def bugle(g, text):
    """The hero's bugle wakes mercenaries and turns them hostile."""
    begin(g)
    letter = get(g, "bugle")
    name = summon(g, text).name
    g.send("a" + letter)
    g.answer("Improvise?", "y")
    g.cancel()
    reading = listen(g, visit(g, name).pos)
    return {"attitude": reading.attitude, "asleep": "asleep" in reading.notes}


@probe(trials=30, hero=ROGUE, cases=("with bugle", "without"))
def sergeant_sounds_alarm(g, case):
    """A badly hurt sergeant with a bugle wakes the soldiers sleeping nearby."""
    begin(g, 20)
    centre(g)
    equip(g, "+30 ring of protection", "+2 dagger")
    sergeant = summon(g, "sleeping sergeant")
    pack = possessions(g, sergeant.pos)
    if (
        any("bugle" in item for item in pack) != (case == "with bugle")
        or tally([pack], magic="wand|scroll|potion")["magic"]
    ):
        raise Unsuitable
    soldier = summon(g, "sleeping soldier")
    for _ in range(40):
        if not (sergeant := beside(g, "sergeant", 5)):
            raise Unsuitable
        if listen(g, sergeant.pos).hp < 10:
            break
        strike(g, sergeant.pos)
    endure(g, 3)
    return {"soldier asleep": soldier in g.monsters() and "asleep" in listen(g, soldier.pos).notes}


@probe(trials=25, hero=ROGUE, cases=(*RANKS, "ogre"))
def taming(g, name):
    """Taming only makes a mercenary peaceful."""
    begin(g, 14)
    letter = get(g, "scroll of taming")
    g.identify()
    summon(g, "sleeping hostile " + name)
    g.send("r" + letter)
    return {"attitude": listen(g, visit(g, name).pos).attitude}


@probe(trials=20, hero="val-dwa-fem-law", cases=("soldier", "sergeant", "captain", "ogre"))
def not_a_form(g, name):
    """No rank of the army can be polymorphed into."""
    begin(g)
    g.ext("polyself")
    g.line(name)
    asked_again = "Become what" in g.message
    g.cancel()
    return {"asked again": asked_again, "changed": form_of(g) == name}


THREATS = ("Resistance is useless!", "You're dog meat!", "Surrender!")


@probe(trials=100, hero=ROGUE, cases=("hostile sergeant", "hostile soldier", "peaceful sergeant"))
def chat(g, text):
    """A hostile mercenary answers with one of three threats, equally often."""
    begin(g)
    monster = summon(g, text)
    g.ext("chat")
    said = g.send(g.toward(monster.pos))
    return {"threat": next((f"number {n}" for n, threat in enumerate(THREATS, 1) if threat in said), "none")}


@probe(trials=20, hero=TOURIST, cases=("soldier", "sergeant", "lieutenant"))
def promotion(g, rank):
    """Gaining levels promotes a mercenary to the next rank."""
    begin(g, 30)
    equip(g, "+40 ring of protection")
    leave_for(g, rank, "potion of gain level")
    endure(g, 12)
    return {"rank": next((m.name for m in g.monsters() if m.name in RANKS), "gone")}


@probe(trials=20, hero=TOURIST, cases=("hostile sergeant", "hostile captain", "sleeping hostile sergeant"))
def follows_by_stairs(g, text):
    """An adjacent mercenary who is awake follows the hero to another level."""
    begin(g, 14)
    to_stairs(g)
    name = summon(g, text).name
    g.send(">")
    return {"followed": g.depth == 2 and bool(locate(g, name))}


@probe(trials=80, hero=TOURIST, cases=("lieutenant", "captain"))
def marching_pace(g, rank):
    """Officers move at speed 10."""
    begin(g, 14)
    row = long_lane(g, 9)
    summon(g, rank)
    g.teleport(row[-1])
    return {"turns to arrive": endure(g, 30, until=lambda: (m := locate(g, rank)) and g.adjacent(m.pos)).turns}


@probe(trials=50, hero=TOURIST, cases=("soldier", "lieutenant", "captain"))
def blows(g, rank):
    """Each rank has its own weapon attack dice, added to those of the weapon."""
    begin(g, 9)
    summon(g, rank)
    return {"hurt": sum(endure(g, 1).hurt for _ in range(15))}
