"""Assistance, as a person meets it at the terminal."""

import re

from terminal import OPTIONS

LEVEL = """\
MAZE: "suite", ' '
FLAGS: hardfloor
GEOMETRY: center, center
MAP
-------------
|.....|.....|
|.}...+.....|
|.....|.....|
-------------
ENDMAP
REGION: (0,0,12,4), lit, "ordinary"
BRANCH: (3,2,3,2), (0,0,0,0)
DOOR: closed, (6,2)
STAIR: (11,1), down
"""


def in_the_suite(sit, tmp_path, extras=""):
    (tmp_path / "suite.des").write_text(LEVEL + extras)
    arguments = ("-u", "Ada", "-p", "val", "-r", "dwarf", "--seed", "4", "--level", str(tmp_path / "suite.des"))
    return sit(options=f"{OPTIONS},pettype:none", arguments=arguments).in_play()


def test_exploring_finds_the_stairs_and_goto_climbs_back(sit, tmp_path):
    game = in_the_suite(sit, tmp_path)
    game.type("~").see("Done exploring.")
    game.type("|").see("b - staircase down").type("b>").see("Dlvl:2")
    game.type("|").see("level 1").see("c - staircase up")
    game.type("c").see("Dlvl:1")


def test_a_step_into_water_takes_a_typed_yes(sit, tmp_path):
    game = in_the_suite(sit, tmp_path)
    start = game.find("@")
    game.type("h").see("Really step into the water?")
    game.type("y\rv").see("Luckstone")
    assert game.find("@") == start
    game.type("hyes\r").see("You fall into")


def test_the_inventory_acts_and_looking_gives_an_infobox(sit, tmp_path):
    game = in_the_suite(sit, tmp_path, "MONSTER: ('F', \"yellow mold\"), (5,1)\n")
    game.type("i").see("(end)").type("b").see("Do what with the dagger?").type("d").see("You drop")
    game.type(";m.").see("Yellow mold.  More info?").type("y").see("Base AC")


def test_goto_finds_a_shop_again_and_its_prices_are_remembered(sit, tmp_path):
    game = in_the_suite(sit, tmp_path, 'REGION: (7,1,11,3), lit, "scroll shop"\n')
    game.type("llll").see("Welcome to").type("   l l").see("for sale").type("   \\    ").expect("be:")
    game.type("  |").see("Where do you want to go?").type(re.search(r"(\w) - staircase up", game.text)[1])
    row, column = game.find("}")
    game.until(lambda: game.cursor == (row, column + 1))
    game.type("  |").see("Where do you want to go?").type(re.search(r"(\w) - .*book", game.text)[1])
    game.until(lambda: game.cursor == (row, column + 4))
