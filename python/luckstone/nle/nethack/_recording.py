"""Games written down as NLE writes them: version 3 ttyrecs, packed with bzip2."""

from __future__ import annotations

import bz2
import itertools
import os
import struct
import time
import weakref
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from luckstone.nle._pynethack.constants import NLE_BL_SCORE

NEEDED_KEYS = ("tty_chars", "tty_colors", "tty_cursor", "blstats")

_SCREEN, _KEY, _SCORE = range(3)
_BRIGHT, _REVERSE = 8, 16
_PLAIN = 7


class Ttyrec:
    """Each frame has the seconds, the microseconds, its length and its channel, and then its bytes."""

    def __init__(self, path: str) -> None:
        self.name = os.path.basename(path)
        self._file = bz2.BZ2File(path, "ab")
        self.close = weakref.finalize(self, self._file.close)
        self._shown: NDArray[np.uint8] | None = None

    def begin(self, seen: Mapping[str, NDArray[Any]]) -> None:
        self._shown = None
        self.show(seen)

    def note_key(self, key: int) -> None:
        self._write(_KEY, bytes([key]))

    def show(self, seen: Mapping[str, NDArray[Any]]) -> None:
        """Writes the rows that have changed, and then the score."""
        screen = np.stack([seen["tty_chars"], seen["tty_colors"].view(np.uint8)], axis=1)
        rows = np.arange(len(screen)) if self._shown is None else np.flatnonzero((screen != self._shown).any((1, 2)))
        self._shown = screen
        row, column = seen["tty_cursor"].tolist()
        drawn = [_draw_row(int(index), *screen[index]) for index in rows]
        self._write(_SCREEN, b"".join([*drawn, b"\x1b[%d;%dH" % (row + 1, column + 1)]))
        self._write(_SCORE, struct.pack("<i", min(seen["blstats"].item(NLE_BL_SCORE), 2**31 - 1)))

    def _write(self, channel: int, data: bytes) -> None:
        seconds, microseconds = divmod(time.time_ns() // 1000, 1_000_000)
        self._file.write(struct.pack("<iiiB", seconds, microseconds, len(data), channel) + data)


def _draw_row(row: int, letters: NDArray[np.uint8], colors: NDArray[np.uint8]) -> bytes:
    # The last column is left alone, since a terminal would wrap there.
    text, parts, start = letters[:-1].tobytes().rstrip(b" \0"), [b"\x1b[%d;1H\x1b[K" % (row + 1)], 0
    for color, run in itertools.groupby(colors[: len(text)].tolist()):
        end = start + len(list(run))
        parts += [_style(color), text[start:end]]
        start = end
    return b"".join([*parts, b"\x1b[0m"])


def _style(color: int) -> bytes:
    hue = b"" if color % _REVERSE in (0, _PLAIN) else b";%d" % (30 + color % _BRIGHT)
    return b"\x1b[0" + b";1" * bool(color & _BRIGHT) + b";7" * bool(color & _REVERSE) + hue + b"m"
