"""The range of each observation."""

from __future__ import annotations

import numpy as np
from gymnasium.spaces import Box

from luckstone.nle._pynethack import constants
from luckstone.nle.nethack.nethack import OBSERVATION_DESC

_BYTE = (0, 255)
_ASCII = (0, 127)
_FIGURE = (int(np.iinfo(np.int32).min), int(np.iinfo(np.int32).max))
_RANGES = {
    "glyphs": (0, constants.MAX_GLYPH),
    "chars": _BYTE,
    "colors": (0, 15),
    "specials": _BYTE,
    "blstats": _FIGURE,
    "message": _BYTE,
    "program_state": _FIGURE,
    "internal": _FIGURE,
    "inv_glyphs": (0, constants.MAX_GLYPH),
    "inv_strs": _BYTE,
    "inv_letters": _ASCII,
    "inv_oclasses": (0, constants.MAXOCLASSES),
    "screen_descriptions": _ASCII,
    "tty_chars": _BYTE,
    "tty_colors": (0, 31),
    "tty_cursor": _BYTE,
    "misc": _FIGURE,
}

NLE_SPACE_ITEMS = tuple((key, Box(low, high, **OBSERVATION_DESC[key])) for key, (low, high) in _RANGES.items())
