"""The program `luckstone`, as built by `cargo build`, on a pseudo-terminal."""

import fcntl
import os
import pty
import random
import re
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[2] / "target")) / "debug" / "luckstone"
PATIENCE = 60
OPTIONS = "!legacy,gender:female,align:lawful"
HERO = ("-u", "Ada", "-p", "val", "-r", "dwarf", "--seed", "1")
ALTERNATE_SCREEN_OFF = "\x1b[?1049l"


class Sitting:
    def __init__(self, folder, size=(24, 80), options=OPTIONS, arguments=HERO):
        self.keyboard, self.terminal = pty.openpty()
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        self.modes, self.shown = termios.tcgetattr(self.terminal), ""
        self.process = subprocess.Popen(
            [PROGRAM, "-d", folder, *arguments],
            env={"NETHACKOPTIONS": options},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.terminal),
        )

    def expect(self, text):
        while text not in self.shown:
            assert select.select([self.keyboard], [], [], PATIENCE)[0], f"no {text!r} in {self.shown!r}"
            self.shown += os.read(self.keyboard, 65536).decode()
        self.shown = self.shown.partition(text)[2]
        return self

    def search(self, pattern):
        while not (found := re.search(pattern, self.shown)):
            assert select.select([self.keyboard], [], [], PATIENCE)[0], f"no {pattern!r} in {self.shown!r}"
            self.shown += os.read(self.keyboard, 65536).decode()
        return found

    def kill_after(self, seconds):
        """Returns all that was shown."""
        deadline = time.monotonic() + seconds
        while self.process.poll() is None or select.select([self.keyboard], [], [], 0)[0]:
            if select.select([self.keyboard], [], [], 0.001)[0]:
                self.shown += os.read(self.keyboard, 65536).decode()
            if time.monotonic() > deadline:
                self.process.kill()
        os.close(self.keyboard)
        os.close(self.terminal)
        return self.shown

    def type(self, keys):
        os.write(self.keyboard, keys.encode())
        return self

    def in_play(self):
        return self.expect("Dlvl:1").type("   v").expect("Luckstone")

    def status(self):
        code = self.process.wait(PATIENCE)
        assert termios.tcgetattr(self.terminal) == self.modes
        return code


@pytest.fixture
def sit(tmp_path):
    sittings = []
    yield lambda **arguments: sittings.append(Sitting(tmp_path, **arguments)) or sittings[-1]
    for sitting in sittings:
        sitting.process.kill()
        sitting.process.wait()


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


def test_options_come_from_a_file_as_people_save_it(sit, tmp_path):
    file = tmp_path / "options"
    file.write_bytes(b"\xef\xbb\xbfOPTIONS=female, align:law\r\n# a note\r\n options = Time, !legacy \r\n")
    sit(options=f"@{file}").expect("T:1")
    file.write_text("\nOPTIONS=tiem\n")
    assert sit(options=f"@{file}").expect('line 2: no option "tiem"; did you mean "time"?').status() == 1


def test_a_small_terminal_or_none_is_refused(sit, tmp_path):
    assert sit(size=(20, 60)).expect("the terminal is 60x20").status() == 1
    piped = subprocess.run([PROGRAM, "-d", tmp_path], stdin=subprocess.DEVNULL, capture_output=True, text=True, env={})
    assert (piped.returncode, "needs a terminal" in piped.stderr) == (1, True)
