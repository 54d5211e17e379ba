"""Plays a recording that is packed with bzip2. Ctrl-C stops it."""

from __future__ import annotations

import argparse
import sys
import time
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from luckstone.nle._pyconverter import Converter, DamagedRecordingWarning

_ROWS, _COLUMNS = 24, 80
_FIXED_WAIT, _LONGEST_WAIT = 0.2, 2.0
_BRIGHT, _REVERSE = 8, 16


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filename")
    parser.add_argument("-1", "--no_input", action="store_true", help="it is of version 1, without keys")
    parser.add_argument("-f", "--fixed_frame_wait", action="store_true", help="show five screens a second")
    parser.add_argument("-s", "--speed", type=float, default=1.0, help="how many times faster")
    arguments = parser.parse_args()
    if not arguments.speed >= 0.001:
        parser.error("the speed must be at least 0.001")
    converter = Converter(_ROWS, _COLUMNS, 1 if arguments.no_input else 3)
    warnings.simplefilter("error", DamagedRecordingWarning)
    try:
        converter.load_ttyrec(arguments.filename)
        _play(converter, arguments.speed, arguments.fixed_frame_wait)
    except (OSError, DamagedRecordingWarning) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass
    finally:
        if converter._samples_read:
            print(f"\033[0m\033[{_ROWS}H", flush=True)


def _play(converter: Converter, speed: float, is_steady: bool) -> None:
    chars, colors = np.zeros((1, _ROWS, _COLUMNS), np.uint8), np.zeros((1, _ROWS, _COLUMNS), np.int8)
    cursors, times, before = np.zeros((1, 2), np.int16), np.zeros(1, np.int64), None
    while not converter.convert(chars, colors, cursors, times, np.zeros(1, np.uint8), np.zeros(1, np.int32)):
        now = times.item() / 1e6
        if before is None:
            print("\033[2J", end="")
        else:
            time.sleep((_FIXED_WAIT if is_steady else min(max(now - before, 0), _LONGEST_WAIT)) / speed)
        before = now
        lines = "".join(f"\033[{row + 1}H{_line(chars[0, row], colors[0, row])}" for row in range(_ROWS))
        print(lines + "\033[0m\033[{};{}H".format(*cursors[0] + 1), end="", flush=True)


def _line(chars: NDArray[Any], colors: NDArray[Any]) -> str:
    """Drawn from the arrays, so that nothing in a recording reaches the terminal as a command."""
    parts, pen = [], None
    for char, color in zip(chars.tobytes().decode("latin-1"), colors.tolist(), strict=True):
        if color != pen:
            pen = color
            parts.append(f"\033[0;{(90 if color & _BRIGHT else 30) + color % _BRIGHT}{';7' * (color >= _REVERSE)}m")
        parts.append(char if " " <= char <= "~" else "?")
    return "".join(parts)


if __name__ == "__main__":
    main()
