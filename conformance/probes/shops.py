"""Shops: how common they are, what they charge and pay, and what they do about theft and damage."""

import re

from _dungeon import (
    TOURIST,
    census,
    enter_shop,
    get,
    pay,
    sell,
    set_charisma,
    standing,
    take,
    visit,
)  # fmt: skip
from driver import Unsuitable, ctrl
from probe import probe

KINDS = "general store|armor|bookstore|liquor|weapons|delicatessen|jewelers|apparel|hardware|rare books|health food"


def keeper(g):
    return next((monster for monster in g.monsters() if monster.name == "shopkeeper"), None)


@probe(trials=80, cases=("1", "2", "4", "13"))
def frequency(g, depth):
    """Below level 1, a level gets a shop three times in its depth, if it has a room with one door."""
    visit(g, int(depth))
    return {"shops": sum(monster.name == "shopkeeper" for monster in census(g))}


@probe(trials=120)
def kinds(g):
    """Two shops in five are general stores; a shop is lit and stocked on nearly every square."""
    first = len(g.log)
    shop = enter_shop(g, "")
    kind = re.search(f"Welcome.*({KINDS})", " ".join(g.log[first:]))
    goods = sum(pos in shop.room for _, pos in g.objects())
    mimics = sum("mimic" in monster.name and monster.pos in shop.room for monster in g.monsters())
    return {"kind": kind[1] if kind else "other", "goods": goods, "mimics": mimics}


@probe(trials=12, cases=("5", "7", "10", "11", "16", "18", "19"))
def price_by_charisma(g, charisma):
    """The asking price runs from double to half with Charisma; the offer is always half."""
    set_charisma(g, int(charisma))
    enter_shop(g)
    offered = sell(g, get(g, "+0 plate mail"))
    return {"offered": offered, "asked": take(g)[1]}


@probe(trials=12, hero=TOURIST, cases=("1", "15"))
def tourist_prices(g, level):
    """A young tourist, or anyone in a bare shirt, pays a third more and is offered only a third."""
    if level != "1":
        g.set_level(int(level))
        g.send("W" + get(g, "+0 leather jacket"))
    set_charisma(g, 12)
    enter_shop(g)
    offered = sell(g, get(g, "+0 plate mail"))
    return {"offered": offered, "asked": take(g)[1]}


@probe(trials=60)
def unknown_goods(g):
    """One unidentified item in four costs a third more, and one shopkeeper in four offers a quarter less."""
    set_charisma(g, 12)
    enter_shop(g)
    offered = sell(g, get(g, "wand of cold (0:5)"))
    return {"offered": offered, "asked": take(g)[1]}


@probe(trials=12)
def buying(g):
    """Paying takes the asking price and clears the 'unpaid' note; without the money the note stays."""
    enter_shop(g)
    sell(g, get(g, "+0 plate mail"))
    letter, price = take(g)
    outcome = {"paid when short": pay(g), "unpaid when short": "unpaid" in g.inventory[letter]}
    get(g, "3000 gold pieces")
    return outcome | {"overpaid": pay(g) - price, "unpaid": "unpaid" in g.inventory[letter]}


@probe(trials=12)
def credit(g):
    """Gold dropped in a shop becomes credit, which is spent before cash."""
    set_charisma(g, 12)
    enter_shop(g)
    sell(g, get(g, "food ration"))
    g.send("d$")
    get(g, "10 gold pieces")
    g.send("d$")
    g.send(",")
    g.choose("ration")
    get(g, "100 gold pieces")
    return {"cash spent": pay(g), "unpaid": bool(g.find("unpaid"))}


@probe(trials=12)
def using_up(g):
    """Eating the goods leaves their price on the bill."""
    set_charisma(g, 12)
    enter_shop(g)
    sell(g, get(g, "fortune cookie"))
    letter, price = take(g)
    g.send("e" + letter)
    g.cancel()
    get(g, "100 gold pieces")
    return {"eaten": letter not in g.inventory, "price": price, "paid": pay(g)}


@probe(trials=20, cases=("unpaid", "paid"))
def guarding_the_door(g, state):
    """The shopkeeper stands in the way of a customer who owes."""
    shop = enter_shop(g)
    sell(g, get(g, "food ration"))
    take(g)
    get(g, "500 gold pieces")
    if state == "paid":
        pay(g)
    posts = []
    for _ in range(8):
        g.send("s")
        posts.append(keeper(g) and keeper(g).pos == shop.post)
    return {"always at the door": all(posts[2:])}


@probe(trials=20)
def theft(g):
    """Leaving with unpaid goods calls out the Kops and costs a lawful hero alignment."""
    enter_shop(g)
    sell(g, get(g, "+0 plate mail"))
    letter, _ = take(g)
    record = standing(g).record
    g.teleport(g.cells("down")[0] if g.cells("down") else g.cells("corridor")[0])
    kops = [monster.name for monster in census(g) if "Kop" in monster.name]
    return {"kops": len(kops), "sergeants": kops.count("Kop Sergeant"), "alignment": standing(g).record - record,
            "unpaid": "unpaid" in g.inventory.get(letter, "")}  # fmt: skip


@probe(trials=12)
def broken_door(g):
    """Breaking a shop's door costs 400."""
    shop = enter_shop(g, "")
    if g.terrain(shop.door) != "open door":
        raise Unsuitable
    get(g, "1000 gold pieces")
    g.teleport(shop.outside)
    way = g.toward(shop.door)
    g.send("z" + get(g, "wand of locking (0:5)") + way)
    for _ in range(20):
        if g.terrain(shop.door) == "closed door" and not g.obs["misc"].any():
            g.send(ctrl("d") + way)
    asked = "Pay?" in g.message
    g.answer("Pay?", "y")
    return {"asked": asked, "paid": 1000 - g.gold}


@probe(trials=12)
def trade(g):
    """A specialist buys only what the shop sells."""
    enter_shop(g, "armor")
    return {"food": sell(g, get(g, "food ration")), "armour": sell(g, get(g, "+0 plate mail"))}
