"""Sittings at the terminal: starting, leaving, and what is kept."""

import os
import random
import re
import signal
import struct
import subprocess

import pytest
from terminal import ALTERNATE_SCREEN_OFF, OPTIONS, PATIENCE, PROGRAM


@pytest.mark.parametrize("way_out", ["Sy", "\x03", "d\x03", signal.SIGHUP, signal.SIGTERM])
def test_every_way_out_saves_and_restores_the_terminal(sit, way_out):
    sitting = sit().in_play()
    if isinstance(way_out, str):
        sitting.type(way_out)
    else:
        sitting.type("i").expect("(end)").process.send_signal(way_out)
    assert sitting.expect(ALTERNATE_SCREEN_OFF).status() == 0
    sit().expect({"Sy": "welcome back", "\x03": "welcome back", "d\x03": "to drop?"}.get(way_out, "(end)"))


def test_two_hundred_kills_lose_nothing_that_was_shown(sit):
    """Waits and changes level as a wizard, so that many kills fall in a prompt or in a checkpoint."""
    chance, latest, levels = random.Random(1), 1, set()
    for _ in range(200):
        sitting = sit(options=OPTIONS + ",time,playmode:debug")
        if chance.random() < 0.8:
            assert int(sitting.search(r"T:(\d+)\D")[1]) >= latest
            moves = [chance.choice(["s", "s", "d", f"\x16{chance.randint(1, 4)}\r"]) for _ in range(12)]
            sitting.type("\r  " + "  ".join(moves))
        shown = sitting.kill_after(chance.uniform(0, 0.15))
        assert not re.search("trick|damaged|Warning|luckstone:", shown)
        latest = max([latest, *map(int, re.findall(r"T:(\d+)\D", shown))])
        levels.update(re.findall(r"Dlvl:(\d)", shown))
    assert latest > 50 and len(levels) >= 4


def test_a_second_start_under_one_name_is_refused(sit):
    sit().in_play()
    assert sit().expect("is being played at this moment").status() == 1


def test_a_dropped_connection_saves(sit, tmp_path):
    sitting = sit().in_play()
    os.close(sitting.keyboard)
    assert sitting.process.wait(PATIENCE) == 0
    assert (tmp_path / "save" / "Ada" / "game.save").exists()


def test_a_finished_game_is_logged_and_leaves_no_save(sit, tmp_path):
    assert sit().in_play().type("Sy").status() == 0
    assert sit().in_play().type("#quit\ryq ").expect("Ada-Val-Dwa-Fem-Law quit").status() == 0
    assert "\tdeath=quit\t" in (tmp_path / "xlogfile").read_text()
    assert not (tmp_path / "save" / "Ada").exists()
    assert sit(arguments=["scores"]).expect("no scores yet").status() == 0
    (replay,) = tmp_path.glob("replay/Ada/*.replay")
    assert sit(arguments=["replay", replay, "--verify"]).expect("keys play back").status() == 0
    viewer = sit(arguments=["replay", replay]).expect("welcome to NetHack")
    assert viewer.type(" G").expect("You quit").type("g").expect("welcome to NetHack").type("q").status() == 0
    assert sit(arguments=["replay", tmp_path / "xlogfile", "--verify"]).expect("not a replay").status() == 1


def test_the_terminal_is_recorded_in_frames(sit, tmp_path):
    assert sit().in_play().type("Sy").status() == 0
    (path,) = tmp_path.glob("ttyrec/Ada/*.ttyrec")
    rest, frames = path.read_bytes(), []
    while rest:
        _, microseconds, length = struct.unpack("<3I", rest[:12])
        assert microseconds < 1_000_000 and len(rest) >= 12 + length
        frames.append(rest[12 : 12 + length])
        rest = rest[12 + length :]
    assert frames[0].startswith(b"\x1b[2J") and b"Really save?" in b"".join(frames)


def test_a_damaged_save_is_repaired_and_kept(sit, tmp_path):
    assert sit().in_play().type("Sy").status() == 0
    save = tmp_path / "save" / "Ada" / "game.save"
    save.write_bytes(save.read_bytes()[:-1])
    sit().type("  ").expect("has been repaired")
    assert len(os.listdir(tmp_path / "damaged")) == 1


def test_a_pipe_is_refused(tmp_path):
    home = {"HOME": tmp_path}
    piped = subprocess.run([PROGRAM], stdin=subprocess.DEVNULL, capture_output=True, text=True, env=home)
    assert (piped.returncode, "needs a terminal" in piped.stderr) == (1, True)
