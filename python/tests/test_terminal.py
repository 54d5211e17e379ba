"""The program `luckstone`, as built by `cargo build`, on a pseudo-terminal."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
from pathlib import Path

import pytest

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[2] / "target")) / "debug" / "luckstone"
PATIENCE = 60
ALTERNATE_SCREEN_OFF = "\x1b[?1049l"


class Sitting:
    def __init__(self, folder, size=(24, 80), options="!legacy,gender:female,align:lawful"):
        self.keyboard, self.terminal = pty.openpty()
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        self.modes, self.shown = termios.tcgetattr(self.terminal), ""
        self.process = subprocess.Popen(
            [PROGRAM, "-d", folder, "-u", "Ada", "-p", "val", "-r", "dwarf", "--seed", "1"],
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
    sit().expect("welcome back")


def test_a_dropped_connection_saves(sit, tmp_path):
    sitting = sit().in_play()
    os.close(sitting.keyboard)
    assert sitting.process.wait(PATIENCE) == 0
    assert (tmp_path / "save" / "Ada.save").exists()


def test_a_finished_game_is_logged_and_leaves_no_save(sit, tmp_path):
    assert sit().in_play().type("Sy").status() == 0
    assert sit().in_play().type("#quit\ryq ").expect("Ada-Val-Dwa-Fem-Law quit").status() == 0
    assert "\tdeath=quit\t" in (tmp_path / "xlogfile").read_text()
    assert os.listdir(tmp_path / "save") == []


def test_a_damaged_save_is_reported_and_kept(sit, tmp_path):
    assert sit().in_play().type("Sy").status() == 0
    save = tmp_path / "save" / "Ada.save"
    save.write_bytes(save.read_bytes()[:-1])
    assert sit().expect("it is damaged").status() == 1
    assert save.exists()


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
