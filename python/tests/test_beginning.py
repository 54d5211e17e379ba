"""What a newcomer and an operator meet first: help, the tutorial, the manual, and a public server's ways."""

import signal
import subprocess

import pytest
from terminal import HERO, OPTIONS, PROGRAM

RIGHT = "\x1b[C"


def printed(*words):
    return subprocess.run([PROGRAM, *words], capture_output=True, text=True, check=True).stdout


def test_only_the_first_game_shows_the_keys_and_they_hold_nothing_up(sit):
    game = sit(options=OPTIONS + ",time").see("go down stairs")
    game.type("s").see("T:2").see("go down stairs")
    game.type("s " * 12).until(lambda: "go down stairs" not in game.text)
    game.type("  #quit\ry").expect("possessions").type("q").expect("--More--").type(" ")
    assert game.status() == 0
    assert "go down stairs" not in sit().in_play().see("Luckstone").text


def test_help_shows_the_players_own_bindings_and_searches(sit, tmp_path):
    (tmp_path / ".luckstonerc").write_text("BIND=Y:nothing,%:eat,e:pray\n")
    game = sit().in_play()
    game.type("?d").see("%       eat")
    game.type(" ?/PRAY\r").see("#pray")
    assert any(row.split()[:2] == ["#pray", "M-p"] and " e " in row for row in game.rows)
    game.type(" ?/boulder\r").see("option")
    game.type(" ?/xyzzy\r").see('Nothing in the help mentions "xyzzy".')


def test_the_tutorial_is_won_by_doing_what_it_says(sit):
    game = sit(options=None, arguments=["--seed", "1", "tutorial"]).see("--More--")

    def press(keys):
        """Returns what was said."""
        start = len(game.output)
        game.shown = ""
        game.type(keys + "     \x0f").expect("Dungeons of Doom")
        game.type("\x1b").until(lambda: "Dungeons of Doom" not in game.text)
        return game.output[start:]

    def repeat(keys, until):
        assert any(until in press(keys) for _ in range(60)), game.text

    assert "right arrow" in press("")
    repeat(RIGHT, "orcish helm")
    press(",")
    assert "You finish your dressing" in press("We") or "being worn" in press("i")
    repeat(RIGHT, "Ctrl-D")
    repeat("\x04l", "you kick the door")
    repeat(RIGHT, "hidden")
    repeat("s" + RIGHT, "explores for you")
    repeat(RIGHT, "real dungeon")
    press(RIGHT + ">")
    game.see("Dlvl:2")


def test_the_manual_page_has_every_flag_and_subcommand():
    page = printed("manual").replace("\\-", "-")
    assert ".TH luckstone 6" in page
    assert all(word in page for word in ("--seed", "--pack", "check-config", "tutorial", "NETHACKOPTIONS"))


def test_bash_completes_a_subcommand():
    script = printed("completions", "bash") + 'COMP_WORDS=(luckstone tut); COMP_CWORD=1; _luckstone luckstone tut ""\n'
    done = subprocess.run(["bash", "-c", script + 'echo "${COMPREPLY[@]}"'], capture_output=True, text=True)
    assert done.stdout.split() == ["tutorial"]


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGXCPU])
def test_it_runs_as_dgamelaunch_runs_it(sit, tmp_path, ending):
    rc = tmp_path / "Ada.nethackrc"
    rc.write_text(f"OPTIONS=showexp,showscore,time,color,!autopickup\nOPTIONS=autodig,boulder:0\nOPTIONS={OPTIONS}\n")
    bare = {"options": f"@{rc}", "env": {"HOME": None, "LANG": None}}
    ada = sit(**bare).in_play().type("sss").see("T:4")
    other = sit(**bare, arguments=("-u", "Bob", *HERO[2:])).in_play().see("T:1")
    ada.type("e").see("What do you want to eat?").process.send_signal(ending)
    assert ada.status() == 0 and other.process.poll() is None
    sit(**bare).see("T:4")
