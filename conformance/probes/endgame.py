"""The invocation, carrying the Amulet, the Planes, and the offering."""

from _dungeon import (
    alone,
    altar_alignment,
    amulet,
    begin,
    blink,
    census,
    depth_of,
    get,
    move,
    plan,
    rest,
    sturdy,
    traps,
    visit,
    way_out,
)  # fmt: skip
from driver import ESC, Unsuitable
from probe import probe


def above_the_sanctum(g):
    """Goes to the last maze, and returns the place of the vibrating square."""
    depth = depth_of(plan(g), "sanctum") - 1
    g.go_to_level("valley")
    visit(g, depth)
    spots = [pos for pos, kind in traps(g).items() if kind == "vibrating square"]
    if not spots:
        raise Unsuitable
    return spots[0]


def finish(g):
    for _ in range(30):
        g.send(ESC)
    return g.raw.how_done().name if g.over else "playing"


@probe(trials=12, cases=("right", "six candles", "unlit", "no bell", "cursed book", "wrong place"))
def invocation(g, case):
    """Seven lit candles, the Bell and the Book, uncursed and on the vibrating square, open the stairs."""
    holder, bell = get(g, "Candelabrum of Invocation"), get(g, "Bell of Opening")
    book = get(g, ("cursed" if case == "cursed book" else "blessed") + " Book of the Dead")
    g.send("a" + get(g, f"{6 if case == 'six candles' else 7} wax candles"))
    g.answer("Attach", "y")
    rest(g, 10)  # a new Bell counts as just rung
    square = above_the_sanctum(g)
    outcome = {"stairs before": len(g.cells("down"))}
    if case != "wrong place":
        g.teleport(square)
    alone(g)
    g.send(("" if case == "unlit" else "a" + holder) + ("" if case == "no bell" else "a" + bell))
    if g.monsters() or g.deaths or g.hp < g.hpmax:
        raise Unsuitable
    g.send("r" + book)
    g.cancel()
    return outcome | {"opened": "staircase down" in g.send(":")}


@probe(trials=12, cases=("real", "imitation"))
def climbing_out(g, kind):
    """The stairs up from level 1 lead to the Plane of Earth with the Amulet, and out of the game without."""
    amulet(g) if kind == "real" else get(g, "cheap plastic imitation of the Amulet of Yendor")
    g.send("<")
    g.answer("Still climb", "y")
    ending = finish(g)
    return {"ending": ending} | ({} if g.over else {"branch": g.dnum, "level": g.dlevel, "depth": g.depth})


@probe(trials=15)
def amulet_hunger(g):
    """Carrying the Amulet costs one more point of nutrition in twenty turns."""
    begin(g)
    amulet(g)
    rest(g, 100)
    return {"extra": 900 - g.nutrition - (g.turn - 1)}


@probe(trials=60, hero="wiz-hum-mal-neu")
def amulet_drains_energy(g):
    """With the Amulet a spell costs up to three times its energy."""
    begin(g, 10)
    amulet(g)
    before = g.pw
    g.send("Za")
    g.answer("direction", ">")
    return {"cost": before - g.pw}


@probe(trials=80, hero="{case}", cases=("val-hum-fem-law", "bar-hum-mal-cha"))
def mysterious_force(g, _hero):
    """Climbing in Gehennom with the Amulet fails one time in four, and sends the lawful farthest back."""
    depth = depth_of(plan(g), "valley") + 1
    g.go_to_level("valley")
    visit(g, depth)
    if not (stairs := g.cells("up")):
        raise Unsuitable
    g.teleport(stairs[0])
    amulet(g)
    g.send("<")
    g.cancel()
    return {"change": g.depth - depth}


@probe(trials=12, cases=("earth", "fire"))
def portals(g, plane):
    """Each Plane has one portal and no stairs; Earth leads to Air, and Fire to Water."""
    sturdy(g)
    visit(g, plane)
    outcome = {"stairs": len(g.cells("up", "down")), "from": g.screen[23].split()[0]}
    way_out(g)
    return outcome | {"to": g.screen[23].split()[0], "depth": g.depth}


@probe(trials=15)
def astral_plane(g):
    """The Astral Plane has the three Riders, three high priests and many angels."""
    visit(g, "astral")
    names = [monster.name for monster in census(g)]
    counts = {name: names.count(name) for name in ("Death", "Famine", "Pestilence")}
    return counts | {"high priests": sum("high priest" in name for name in names), "angels": names.count("Angel") > 5}


@probe(trials=45)
def offering(g):
    """Offering the Amulet on the high altar of one's own god wins; on either other it ends the game in escape."""
    sturdy(g)
    visit(g, "astral")
    altars = sorted(monster.pos for monster in census(g) if "high priest" in monster.name)
    for _ in range(6):
        if free := g.cells("altar"):
            blink(g, min(free))
        if (side := altar_alignment(g)) != "no altar":
            break
        g.send("s")
    else:
        raise Unsuitable
    g.ext("offer")
    for _ in range(5):
        g.answer("sacrifice it?", "n")
    g.send(g.find("Amulet of Yendor"))
    return {"altars": len(altars), "outcome": f"{side}: {finish(g)}"}


@probe(trials=12)
def offering_too_early(g):
    """An ordinary altar does not take the Amulet."""
    begin(g)
    move(g, (1, 0))
    g.wish("lawful altar")
    letter = amulet(g)
    g.ext("offer")
    g.send(letter)
    return {"ending": finish(g), "kept": letter in g.inventory}
