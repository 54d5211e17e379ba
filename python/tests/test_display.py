"""What a person sees, and their arrow keys and mouse, on a pseudo-terminal."""

import re
import signal
import termios

import pytest
from terminal import ALTERNATE_SCREEN_OFF, HERO, OPTIONS, PROGRAM

# The hero starts on the stairs at (2,2).
LEVEL = """
MAZE: "hall", ' '
FLAGS: noteleport
GEOMETRY: left, center
MAP
--------------
|............|
|............+####
|............|
|..}..{......|
--------------
ENDMAP
REGION: (0,0,13,5), lit, "ordinary"
DOOR: nodoor, (13,2)
BRANCH: (2,2,2,2), (0,0,0,0)
STAIR: (1,4), down
OBJECT: ('`', "boulder"), (12,4)
OBJECT: ('%', "apple"), (4,1)
OBJECT: ('%', "pear"), (4,1)
GOLD: 7, (2,3)
MONSTER: ('F', "brown mold"), (11,4)
"""
UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
PAGE_UP, PAGE_DOWN, SHIFT_RIGHT = "\x1b[5~", "\x1b[6~", "\x1b[1;2C"
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h", "\x1b[?1000l"


@pytest.fixture
def start(sit, tmp_path):
    def start(*lines, flags=(), **arguments):
        (tmp_path / "hall.des").write_text(LEVEL)
        (tmp_path / "rc").write_text("\n".join([f"OPTIONS={OPTIONS},pettype:none,time", *lines]), encoding="utf-8")
        return sit(options=f"@{tmp_path}/rc", arguments=[*HERO, "--level", tmp_path / "hall.des", *flags], **arguments)

    return start


@pytest.fixture
def play(start):
    def play(*lines, **arguments):
        game = start(*lines, **arguments).see("Dlvl:1")
        settle(game.type("   "))
        game.top, game.left = game.cursor[0] - 2, game.cursor[1] - 2
        return game

    return play


def settle(game):
    """Waits until all that was typed has been dealt with."""
    return game.type("v").see("Luckstone 0").type("\x1b").until(lambda: not game.rows[0][:80].strip())


def at(game, x, y):
    return game.top + y, game.left + x


def square(game, x, y):
    return game.screen.buffer[game.top + y][game.left + x]


def map_row(game, y):
    return game.screen.display[game.top + y][game.left : game.left + 14]


def reach(game, x, y):
    return game.until(lambda: game.cursor == at(game, x, y), f"the cursor at {x},{y}")


def test_without_options_the_map_is_ascii(play):
    game = play()
    assert [map_row(game, y) for y in (0, 2, 4)] == ["--------------", "|.@...........", "|>.}..{....F`|"]
    assert game.output.isascii() and square(game, 3, 4).fg == "blue" and not square(game, 4, 1).reverse


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        (["OPTIONS=symset:unicode"], "│>·}··{····F`│"),
        (["OPTIONS=IBMgraphics,boulder:0"], "│>·≈··⌠····F0│"),
        (["OPTIONS=DECgraphics", "OPTIONS=!IBMgraphics", r"SYMBOLS=S_fountain:\xfb"], "│>·◆··π····F`│"),
        (["SYMBOLS=S_pool:~, S_fungus:U+2663,S_boulder:',',S_vwall:\\186", "SYMBOLS=S_dnstair:▼"], "║▼.~..{....♣,║"),
    ],
)
def test_symbols(play, lines, row):
    assert map_row(play(*lines), 4) == row


def test_a_letter_that_would_not_fill_one_square_is_refused(sit, tmp_path):
    letters = ["U+1B", "U+9B", "U+202E", "U+4E2D", "U+D800", "\\999"]
    (tmp_path / "rc").write_text("".join(f"SYMBOLS=S_room:{letter}\n" for letter in letters) + "SYMBOLS=S_rom:x")
    check = sit(arguments=["check-config", tmp_path / "rc"]).expect('did you mean "S_room"')
    assert check.output.count("does not fill exactly one square") == 5 and "999 is more than 255" in check.output


def test_the_switches_of_the_map(play):
    game = play("OPTIONS=hilite_pile,showrace,lit_corridor,!use_darkgray")
    assert square(game, 4, 1).reverse and not square(game, 2, 3).reverse and square(game, 2, 2).data == "h"
    reach(game.type("l" * 15), 17, 2)
    assert square(game, 16, 2).fg == "brightwhite" and square(game, 15, 2).fg == "default"
    assert square(game, 12, 1).fg == "blue"


@pytest.mark.parametrize("option", ["dark_room", "!dark_room"])
def test_floor_out_of_sight_is_shaded_unless_declined(play, option):
    game = play(f"OPTIONS={option}")
    reach(game.type("l" * 14), 16, 2)
    assert (square(game, 12, 1).data, square(game, 12, 1).fg != "default") == (".", option == "dark_room")


def test_what_is_sensed_is_drawn_as_asked(play):
    game = play("OPTIONS=playmode:debug,use_inverse,warnings:abcdef")
    game.type("\x07hostile purple worm\r").see("w")
    reach(game.type("#wizintrinsic\r").see("Which").type(":blinded\r:warning\r\r").see("Blind"), 2, 2)
    assert "d" in "".join(map_row(game, y) for y in (1, 2, 3))
    game.type("   #wizintrinsic\r").see("Which").type(":monster detection\r\r")
    game.until(lambda: square(game, 11, 4).data == "F" and square(game, 11, 4).reverse)


def test_the_rogue_level_has_symbols_of_its_own(play):
    game = play("OPTIONS=playmode:debug,roguesymset:RogueEpyx").type("\x16?\r").see("rogue")
    game.type(re.search(r"(\w) - +rogue", game.text)[1]).see("primitive world").type(" ").see("☺")
    assert "@" not in game.text


def test_a_third_status_line_where_there_is_room(play):
    game = play("OPTIONS=statuslines:3", size=(30, 80))
    assert game.rows[23].startswith("Lawful $:0 HP:") and game.rows[24] == "Dlvl:1 T:1" and "Messages" in game.rows[25]
    game.resize(24, 80).until(lambda: game.rows[23].startswith("Dlvl:1 $:0"))


def test_the_status_can_be_left_out(start):
    assert "HP:" not in settle(start("OPTIONS=!status_updates").see("welcome").type("   ")).text


def test_a_menu_can_clear_the_screen(play):
    game = play("OPTIONS=!menu_overlay").type("i").see("(end)")
    assert game.find("Weapons") == (0, 1) and "Dlvl" not in game.text and game.cell("Weapons").reverse
    game.click(*game.find("dagger")).see("Do what with the dagger?")


def test_the_cursor_switches_its_ways_and_marks_what_is_in_reach(play):
    game = play("OPTIONS=playmode:debug,whatis_coord:compass")
    game.type(";").see("Pick an object").type("ll").see("floor of a room (2e)")
    game.type("#").see("description is off").type(' "').see("those in sight").type(" l")
    assert "(3e)" not in reach(game, 5, 2).text
    settle(game.type(",   ")).type("#wizintrinsic\r").see("Which").type(":jumping\r\r #jump\r").see("jump?").type("  $")
    game.until(lambda: square(game, 4, 2).data == "?").type("$").until(lambda: square(game, 4, 2).data == ".")


def test_menu_colors_and_headings(play):
    rules = ['MENUCOLOR=" \\+[0-9] "=light blue', 'MENUCOLOR="\\(being worn\\)"=red&bold  # a comment']
    game = play(*rules, "OPTIONS=menu_headings:underline,standout").type("i").see("(end)")
    assert (game.cell("small shield").fg, game.cell("small shield").bold) == ("red", True)
    assert (game.cell("dagger").fg, game.cell("food ration").fg) == ("brightblue", "default")
    assert game.cell("Weapons").underscore and not game.cell("Weapons").reverse and game.cell("(end)").reverse


def test_status_highlights_and_the_bar(play):
    rules = ["hitpoints/100%/green/<100%/yellow/<10%/red", "gold/up/cyan/always/brown", "condition/major/red"]
    game = play(*(f"OPTIONS=hilite_status:{rule}" for rule in rules), "OPTIONS=hitpointbar,statushilites:2")
    assert (game.cell("HP:").fg, game.cell("$:0").fg, game.cell("Pw:").fg) == ("green", "brown", "default")

    def bar():
        return sum(game.screen.buffer[22][column].reverse for column in range(80))

    assert game.rows[22].startswith("[Ada the Stripling             ] St:") and bar() == 30
    assert game.type("j").see("$:7").cell("$:7").fg == "cyan"
    assert game.type("sss").see("T:5").cell("$:7").fg == "brown"
    game.type("k").type("\x04h").type("h\x04h  \x04h  \x04h").until(lambda: bar() < 30)
    assert game.cell("HP:").fg == game.cell("Ada the").fg == "brightbrown"


def test_the_palette_for_the_color_blind(play):
    assert square(play("OPTIONS=palette:colorblind"), 3, 4).fg == "005fff"


def test_no_color_keeps_the_effects(play):
    game = play('MENUCOLOR="dagger"=red&bold', env={"NO_COLOR": "1"}).type("i").see("(end)")
    assert game.cell("dagger").bold and not re.search(r"\x1b\[[\d;]*[39]\d[\d;]*m", game.output)


def test_panels_follow_the_size_of_the_terminal(play):
    game = play(size=(40, 130))
    assert game.find("small shield")[1] > 80 and game.find("welcome to NetHack")[0] > 24
    game.type("d").see("to drop?").click(*game.find("dagger")).see("You drop")
    assert "dagger" not in "".join(row[80:] for row in game.rows)
    game.resize(24, 130).until(lambda: game.text.count("You drop") == 2 and game.find("-- Messages")[1] > 80)
    game.resize(40, 80).until(lambda: "small shield" in "".join(game.rows[24:]))
    game.resize(24, 80).until(lambda: "Dlvl:1" in game.text and "Inventory" not in game.text)


def test_a_small_terminal_waits_for_room(start):
    game = start(size=(20, 60)).see("The terminal is 60x20").resize(24, 80).see("T:1")
    settle(game.type("   ")).resize(10, 30).see("30x10").expect("30x10").type("ss\x12").expect("\x1b[2J")
    for size in [(1, 1), (2, 200), (300, 300), (24, 80)]:
        game.resize(*size)
    assert "T:1" in settle(game.see("Dlvl:1")).text


def test_suspending_gives_the_terminal_back_to_the_shell(sit, tmp_path):
    shell = sit(command=["/bin/sh", "-i"], env={"PS1": "ready>"}).expect("ready>")
    shell.type(f"{PROGRAM} -d {tmp_path} {' '.join(HERO)}\n").in_play().type("i").expect("(end)")
    shell.type("\x1a").expect(MOUSE_OFF).expect(ALTERNATE_SCREEN_OFF).expect("ready>")
    assert termios.tcgetattr(shell.terminal) == shell.modes
    shell.type("fg\n").expect("(end)").type(" #suspend\r").expect(ALTERNATE_SCREEN_OFF).expect("ready>")
    shell.type("fg\n").expect("Dlvl:1").type("Sy").expect("Be seeing you").expect("ready>")


def test_suspending_without_a_shell_does_not_hang(play):
    game = play().type("\x1a").expect(ALTERNATE_SCREEN_OFF).expect("Dlvl:1")
    game.process.send_signal(signal.SIGCONT)
    reach(game.expect("Dlvl:1").type("l"), 3, 2)


@pytest.mark.parametrize("layout", ["number_pad:0", "number_pad:1", "number_pad:-1", "number_pad:3"])
def test_arrow_keys_on_the_map(play, layout):
    game = play(f"OPTIONS={layout}")
    for key, x, y in [(RIGHT, 3, 2), (HOME, 2, 1), (END, 1, 2), (PAGE_UP, 2, 1), (PAGE_DOWN, 3, 2), (UP, 3, 1)]:
        reach(game.type(key), x, y)
    reach(game.type(";" + DOWN + SHIFT_RIGHT), 11, 2)
    game.type(",").see("floor of a room").type(" o" + LEFT).see("no door there")
    game.type(DOWN + SHIFT_RIGHT).until(lambda: game.cursor[1] > at(game, 10, 2)[1])


def test_arrow_keys_in_menus(play):
    game = play().type("d" + DOWN).see("(end)").type(DOWN + DOWN + DOWN + UP)
    game.until(lambda: game.cursor == game.find("b - "))
    assert game.cell("dagger").reverse
    game.type("\r").see("You drop a +0 dagger").type("O").see("(1 of").type(RIGHT).see("(2 of").type(PAGE_UP)
    game.see("(1 of").type(DOWN + " ").see("a + ").type(" ").until(lambda: "a + " not in game.text)


def test_the_mouse_and_its_replay(play, sit, tmp_path):
    game = play()
    reach(game.click(*at(game, 3, 2)), 3, 2)
    game.click(*at(game, 6, 4), button=2).see("fountain")
    reach(game.click(*at(game, 10, 1)), 10, 1)
    game.type(";").see("Pick an object").click(*at(game, 11, 4)).see("Brown mold")
    game.type(" \x1b").until(lambda: not game.rows[0]).type("d*").see("(end)")
    game.click(*game.find("food ration")).see("You drop").click(*game.cursor).see("d - ")
    game.click(22, 5).click(0, 0).click(500, 500)
    assert settle(game).type("#quit\ryq ").expect(MOUSE_OFF).status() == 0
    (replay,) = tmp_path.glob("replay/Ada/*.replay")
    assert sit(arguments=["replay", replay, "--verify"]).expect("keys play back").status() == 0


def test_the_wheel_a_menu_on_a_click_and_a_right_button_that_does_not_look(play):
    game = play("OPTIONS=herecmd_menu,!clicklook").type("O").see("(1 of")
    game.type("\x1b[<65;1;1M").see("(2 of").type("\x1b[<64;1;1M").see("(1 of")
    settle(game.type("\r")).click(*at(game, 2, 2)).see("What do you want to do?")
    game.click(*game.find("Search around")).see("T:2")
    reach(game.click(*at(game, 6, 1), button=2), 6, 1)


def test_the_mouse_can_be_left_to_the_terminal(play):
    assert MOUSE_ON not in play("OPTIONS=!mouse_support").output


def test_a_screen_reader_gets_plain_lines_once(start):
    game = start(flags=["--screen-reader"], size=(10, 40)).expect("welcome to NetHack").type("  ")
    game.expect("HP:").expect("In view: brown mold: 2 south, 9 east")
    game.type("\tc").expect("brown mold: 2 south, 9 east\r\n").type("\ti").expect("gold pieces: 1 south\r\n")
    game.type("\tl").expect("staircase down: 2 south, 1 west").type("\ta").expect("here: staircase up")
    game.expect("north: floor of a room").type("\ts").expect("Dlvl:1, $:0, HP:").type("j").expect("\r\n$:7\r\n")
    game.type("Sxxn").expect("Really save? [yn] (n) ").type("d*").expect("pick one.").type(DOWN * 3)
    game.expect("b - a +0 dagger").type("\r").expect("You drop").type(";j").expect("floor of a room: 1 south")
    game.type(", ").type("#versiox\x7fn\r").expect("# versiox\b \bn\r\nLuckstone").type("\tr").expect("Luckstone")
    assert game.type("Sy").expect("Be seeing you").status() == 0
    assert "\x1b" not in game.output
    counts = {text: game.output.count(text) for text in ("welcome", "Really save?", "You drop", "In view", "HP:")}
    assert counts == {"welcome": 1, "Really save?": 2, "You drop": 1, "In view": 1, "HP:": 2}
