"""The program `luckstone`, as built by `cargo build`, on a pseudo-terminal whose screen can be read."""

import codecs
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte

PROGRAM = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[2] / "target")) / "debug" / "luckstone"
PATIENCE = 20
OPTIONS = "!legacy,gender:female,align:lawful"
HERO = ("-u", "Ada", "-p", "val", "-r", "dwarf", "--seed", "1")
ALTERNATE_SCREEN_OFF = "\x1b[?1049l"
# The program hides the cursor while it paints.
CURSOR_OFF, CURSOR_ON = "\x1b[?25l", "\x1b[?25h"


class Sitting:
    """`expect` and `search` read the stream of output; `see` and `until` read the screen that it draws.

    `folder` is both the playground and HOME. With `options=None`, NETHACKOPTIONS is not set.
    """

    def __init__(self, folder, size=(24, 80), options=OPTIONS, arguments=HERO, env=None, command=None):
        self.keyboard, self.terminal = pty.openpty()
        self.modes, self.shown, self.output = termios.tcgetattr(self.terminal), "", ""
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._screen, self._drawn = pyte.Screen(size[1], size[0]), 0
        self._stream = pyte.Stream(self._screen)
        self.resize(*size)
        variables = {"HOME": str(folder), "LANG": "C.UTF-8", "NETHACKOPTIONS": options, **(env or {})}
        self.process = subprocess.Popen(
            command or [PROGRAM, "-d", folder, *arguments],
            env={name: value for name, value in variables.items() if value is not None},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.terminal),
        )

    def _read(self, seconds=PATIENCE):
        if not select.select([self.keyboard], [], [], seconds)[0]:
            return False
        text = self._decoder.decode(os.read(self.keyboard, 65536))
        self.shown += text
        self.output += text
        return True

    @property
    def screen(self):
        self._stream.feed(self.output[self._drawn :])
        self._drawn = len(self.output)
        return self._screen

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def cursor(self):
        """The row and the column."""
        return self.screen.cursor.y, self.screen.cursor.x

    def find(self, text):
        """The row and the column where the text first stands."""
        found = [(number, row.index(text)) for number, row in enumerate(self.screen.display) if text in row]
        assert found, f"no {text!r} in\n{self.text}"
        return found[0]

    def cell(self, text):
        """The first letter of the text, with its `fg`, `bold`, `reverse` and `underscore`."""
        row, column = self.find(text)
        return self.screen.buffer[row][column]

    def until(self, condition, wanted="the condition"):
        """Waits for a whole frame of which `condition()` holds."""
        while self.output.rfind(CURSOR_OFF) > self.output.rfind(CURSOR_ON) or not condition():
            assert self._read(), f"waited in vain for {wanted} in\n{self.text}"
        return self

    def see(self, text):
        return self.until(lambda: text in self.text, repr(text))

    def expect(self, text):
        while text not in self.shown:
            assert self._read(), f"no {text!r} in {self.shown!r}"
        self.shown = self.shown.partition(text)[2]
        return self

    def search(self, pattern):
        while not (found := re.search(pattern, self.shown)):
            assert self._read(), f"no {pattern!r} in {self.shown!r}"
        return found

    def kill_after(self, seconds):
        """Returns all that was shown."""
        deadline = time.monotonic() + seconds
        while self._read(0.001) or self.process.poll() is None:
            if time.monotonic() > deadline:
                self.process.kill()
        while self._read(0):
            pass
        os.close(self.keyboard)
        os.close(self.terminal)
        return self.shown

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        return self

    def type(self, keys):
        os.write(self.keyboard, keys.encode())
        return self

    def click(self, row, column, button=0):
        """Button 2 is the right one."""
        return self.type("".join(f"\x1b[<{button};{column + 1};{row + 1}{end}" for end in "Mm"))

    def in_play(self):
        return self.expect("Dlvl:1").type("   v").expect("Luckstone")

    def status(self):
        code = self.process.wait(PATIENCE)
        assert termios.tcgetattr(self.terminal) == self.modes
        return code
