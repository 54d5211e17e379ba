"""A player's own options, on the real program."""

import re
import subprocess
import time

import pytest
from terminal import HERO, PROGRAM

LEVEL = """\
MAZE: "hall", ' '
GEOMETRY: center, center
MAP
-----------
|.........|
|.........|
|.........|
|.........|
|.........|
-----------
ENDMAP
REGION: (0,0,10,6), lit, "ordinary"
BRANCH: (5,3,5,3), (0,0,0,0)
"""


@pytest.fixture
def play(sit, tmp_path):
    """Starts a game in an empty hall, with this text in ~/.nethackrc."""

    def start(text):
        (tmp_path / ".nethackrc").write_text("OPTIONS=!legacy,female,align:law,time,pettype:none\n" + text)
        (tmp_path / "hall.des").write_text(LEVEL)
        return ready(sit(options=None, arguments=(*HERO, "--level", tmp_path / "hall.des")).see("Dlvl:1"))

    return start


def ready(game):
    return game.type("    v").see("Luckstone 0")


def run(tmp_path, *arguments, **variables):
    return subprocess.run([PROGRAM, *arguments], env={"HOME": tmp_path, **variables}, capture_output=True, text=True)


def pick(game, name):
    """Picks an option of the O menu, on whichever page it is."""
    game.type("^").see("(1 of")
    page = 1
    while not (found := re.search(rf"(\w) - {name} ", game.text)):
        page += 1
        game.type(">").see(f"({page} of")
    return game.type(found[1]).see(f"{found[1]} + {name} ")


def test_check_config_prints_settings_and_notes_apart(tmp_path):
    file = tmp_path / "rc"
    file.write_bytes("OPTIONS=Time, hpmon\r\n\r\nOPTIONS=tiem\r\n".encode("utf-16"))
    checked = run(tmp_path, "check-config", file)
    assert checked.returncode == 0 and "OPTIONS=time" in checked.stdout.splitlines()
    assert re.findall(r"line (\d): (\w+)", checked.stderr) == [("1", "hpmon"), ("3", "no")]
    file.write_bytes(b"#" * 2_000_000)
    for path, complaint in [(file, "larger than the limit"), (tmp_path / "none", "cannot read")]:
        checked = run(tmp_path, "check-config", path)
        assert checked.returncode == 1 and complaint in checked.stderr


def test_the_files_and_the_variable_have_their_order(tmp_path):
    def fruit(**variables):
        return re.search("fruit:(.*)", run(tmp_path, "check-config", **variables).stdout)[1]

    for name, text in [(".nethackrc", "fig"), (".luckstonerc", "kiwi")]:
        (tmp_path / name).write_text(f"OPTIONS=fruit:{text}")
        assert fruit() == text
    assert fruit(NETHACKOPTIONS="fruit:lime") == "lime"
    assert fruit(NETHACKOPTIONS=f"@{tmp_path}/.nethackrc") == fruit(NETHACKOPTIONS=f"{tmp_path}/.nethackrc") == "fig"


def test_a_game_starts_in_spite_of_mistakes(play):
    assert 'line 2: no option "tiem"' in play("OPTIONS=tiem,role:pirate,race:orc\nnonsense\n").output


@pytest.mark.parametrize(
    ("layout", "north_west", "east"), [(0, "y", "l"), (-1, "z", "l"), (2, "7", "6"), (3, "1", "6")]
)
def test_each_layout_steps_its_own_way(play, layout, north_west, east):
    game = play(f"OPTIONS=number_pad:{layout}")
    row, column = game.cursor
    game.type(north_west + east * 2).until(lambda: game.cursor == (row - 1, column + 1))
    game.type("y" if layout == -1 else "z").see("zap")
    game.type("  \x04!").see(f"    {north_west} ").see("The keys for directions")


def test_keys_are_bound(play):
    game = play("BIND=!:attributes,s:nothing,f:fight,^R:pray,t:getpos.pick\nOPTIONS=altmeta,menu_next_page:}")
    game.type("s").see("Unknown command 's'")
    game.type("fh").see("thin air")
    game.type("\x12").see("sure you want to pray").type("n")
    game.type(";").see("Pick an object").type("  ht").until(lambda: "floor of a room" in game.rows[0])
    ready(game).type("O}").see("(2 of").type("\r")
    ready(game).type("\x1b")
    time.sleep(0.2)  # Or the two keys would arrive as one.
    game.type("v").see("plays by the rules")
    game.type("!").see("Background")


def test_messages_are_hidden_stopped_at_and_not_repeated(play):
    game = play(
        'MSGTYPE=hide "^Unknown"\nMSGTYPE=norep "command .%."\nMSGTYPE=stop "thin air"\nOPTIONS=msg_window:full'
    )
    game.type("}%%%Fh").see("thin air.--More--")
    game.type(" \x10").see("Message History")
    assert game.text.count("Unknown command") == 1 and game.find("'%'") < game.find("thin air")


def test_a_longer_history_is_kept(play):
    game = play("OPTIONS=msg_window:reversed,msghistory:70")
    game.type("%" + "v" * 66 + "\x10").see("Message History").type("  ").see("Unknown command '%'")


def test_names_are_completed_or_picked(play):
    game = play("AUTOCOMPLETE=zap,!pray")
    game.type("#z").see("# zap").type("\x15pr").until(lambda: game.rows[0].startswith("# pr"))
    assert "pray" not in game.rows[0]
    pick(game.type("\x15\rO"), "extmenu").type("\r").see("Save the changes").type("n#").see("Extended Command:")
    game.type("v").see("plays by the rules")


def test_changes_are_saved_beside_the_players_own(play, sit, tmp_path):
    game = play("# mine\n")
    own = (tmp_path / ".nethackrc").read_text()
    for name in ["pile_limit", "number_pad", "time"]:
        pick(game.type("O" if name == "pile_limit" else ""), name)
    game.type("\r").see("Set pile_limit to what?").type("many\r").see("is not a number").type(" 1\r")
    game.see("Save the changes").type("y").see("Saved in ~/.luckstonerc.")
    assert "T:" not in game.rows[23] and (tmp_path / ".nethackrc").read_text() == own
    saved = (tmp_path / ".luckstonerc").read_text()
    assert saved.startswith(own) and saved.endswith("OPTIONS=number_pad:1\nOPTIONS=!time\n")


def test_a_line_is_taken_out_of_a_list(play, tmp_path):
    game = play("BIND=x:search, X:pray\nOPTIONS=menu_objsyms")
    pick(game.type("O"), "BINDINGS").type("\r").see("b - x:search").type("ab\r").see("Add what").type("%:inventory\r")
    game.see("Save the changes").type("y").see("Saved in").type("%").see("Weapons  (')')")
    assert re.findall("BINDINGS=(.*)", run(tmp_path, "check-config").stdout) == ["X:pray", "%:inventory"]


def test_the_scores_that_are_listed_are_chosen(play, tmp_path):
    line = "3.6.7 {} 0 1 1 0 10 1 20240101 20240101 0 Val Dwa Fem Law {},quit\n"
    (tmp_path / "record").write_text("".join(map(line.format, [900, 800, 700], ["Top", "Next", "Ada"])))
    game = play("OPTIONS=scores:1 top score/!around/own scores,disclose:none")
    game.type("#quit\r").see("Really quit?").type("y      ").expect("900  Top").expect("700  Ada")
    assert "Next-Val" not in game.output


def test_a_resumed_game_takes_the_new_file_and_still_replays(play, tmp_path):
    game = play('BIND=x:search\nMSGTYPE=stop "thin air"')
    game.type("xxFh").see("--More--").type(" x").see("T:5").kill_after(0)
    game = play("OPTIONS=number_pad:1,!autopickup")
    assert "T:5" in game.text
    game.type("4").see("T:6").type("@").see("Autopickup: ON").type("Sy").status()
    assert "play back as they were" in run(tmp_path, "replay", "--verify", *tmp_path.glob("save/*/game.journal")).stdout


def test_a_wizard_has_a_kit_unless_the_options_are_confined(play, sit, tmp_path):
    (tmp_path / "kit").write_text("# mine\r\nmagic lamp\r\nno such thing\r\n7 apples\r\n")
    play("OPTIONS=playmode:debug\nWIZKIT=~/kit").type("i").see("7 uncursed apples").see("lamp")
    game = ready(sit(options="playmode:debug", arguments=(*HERO, "--confined")).see("Ada the"))
    assert "apples" not in game.type("i").see("Weapons").text
    assert game.output.count("not allowed here") == 3


def test_unsaved_changes_stay_with_the_game_and_replay(play, tmp_path):
    colours = "".join(f'MENUCOLOR="nothing {number}"=blue\n' for number in range(30))
    rc = f'MENUCOLOR="dagger"=red\n{colours}SYMBOLS=S_room:_\nOPTIONS=hilite_status:gold/always/red'
    game = play(rc)
    for name in ["showexp", "SYMBOLS", "MENUCOLOR", "hilite_status"]:
        pick(game.type("O" if name == "showexp" else ""), name)
    game.type("\r").see("b - S_room:_").type("b\r").see('b - "dagger"=red').type("b  ").see("b - gold/always/red")
    game.type("b\r").see("Save the changes").type("n@").see("Autopickup: OFF").type("s").see("T:2").kill_after(0)
    for _ in range(2):
        game = play(rc + "\nOPTIONS=showscore")
        assert "Xp:1/0" in game.text and "S:" in game.text and "_" not in game.text and game.cell("$:").fg == "default"
        assert game.type("i").see("(end)").cell("dagger").fg == "default"
        game.type(" Sy").status()
    play(rc).type("@").see("Autopickup: ON").type("Sy").status()
    assert "play back as they were" in run(tmp_path, "replay", "--verify", *tmp_path.glob("save/*/game.journal")).stdout


def test_a_saved_change_gives_way_to_a_later_edit_of_the_file(play, tmp_path):
    game = pick(play("").type("O"), "showexp").type("\r").see("Save the changes").type("y").see("Saved in")
    game.type(" Sy").status()
    (tmp_path / ".luckstonerc").unlink()
    assert "Xp:1/0" not in play("").text


def test_praying_need_not_be_confirmed(play):
    assert "sure you want" not in play("OPTIONS=!prayconfirm").type("#pray\r").see("You begin praying").output


def test_the_scores_can_stay_on_the_games_screen(play):
    game = play("OPTIONS=toptenwin,disclose:none,!tombstone").type("#quit\ry")
    game.see("You quit").type(" ").see("Points")
    assert game.process.poll() is None and game.type(" ").status() == 0


def test_a_saved_game_is_picked_by_its_number(sit):
    sit(arguments=("-u", "Mary Ann", *HERO[2:])).in_play().type("Sy").status()
    sit(arguments=()).expect("1 - Mary Ann").expect("Who are you?").type("1\r").see("Mary Ann the")
    assert "Mary" not in sit(options="!selectsaved", arguments=()).expect("Who are you?").output


def test_a_wizard_counts_the_dead_and_survives_a_fault(play, tmp_path):
    game = play("OPTIONS=playmode:debug,sanity_check").type("#vanq\r").see("No creatures").type(" s").see("T:2")
    game.type("#panic\r").see("cause a fault").type("y").see("That command has been undone")
    ready(game).type("s").see("T:3").type("Sy").status()
    assert "Sanity" not in game.output
    assert "play back as they were" in run(tmp_path, "replay", "--verify", *tmp_path.glob("save/*/game.journal")).stdout
