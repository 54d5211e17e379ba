"""Pictures of the map. A tile is the glyph's letter in its colour."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from luckstone import _font
from luckstone.nle._pynethack import constants as c
from luckstone.nle._pynethack.tables import class_sym, objclass, objdescr, permonst, symdef

_SHEET_COLUMNS, _SHEET_ROWS = 40, 27
_WARNING_COLORS = (15, 1, 1, 1, 5, 13)
_GRAY = 7

# Where each kind of tile begins.
_OBJECTS = c.NUMMONS
_FEATURES = _OBJECTS + c.NUM_OBJECTS
_WARNINGS = _FEATURES + c.MAXPCHARS
_UNSEEN = _WARNINGS + len(_WARNING_COLORS)
# The last of the features are an engulfer's 8 sides and an explosion's 9 squares.
_BLASTS = _WARNINGS - 9
_INNARDS = _BLASTS - 8
_RAYS = _FEATURES + 65


@functools.cache
def tile_numbers() -> NDArray[np.int16]:
    """The tile of each glyph."""
    names = [objdescr.from_idx(index).oc_name for index in range(c.NUM_OBJECTS)]
    monsters = range(c.NUMMONS)
    bands: dict[int, Any] = {
        c.GLYPH_MON_OFF: monsters,
        c.GLYPH_PET_OFF: monsters,
        c.GLYPH_INVIS_OFF: [_UNSEEN],
        c.GLYPH_DETECT_OFF: monsters,
        c.GLYPH_BODY_OFF: [_OBJECTS + names.index("corpse")],
        c.GLYPH_RIDDEN_OFF: monsters,
        c.GLYPH_OBJ_OFF: range(_OBJECTS, _FEATURES),
        c.GLYPH_CMAP_OFF: range(_FEATURES, _WARNINGS),
        c.GLYPH_EXPLODE_OFF: range(_BLASTS, _WARNINGS),
        c.GLYPH_ZAP_OFF: range(_RAYS, _RAYS + 4),
        c.GLYPH_SWALLOW_OFF: range(_INNARDS, _BLASTS),
        c.GLYPH_WARNING_OFF: range(_WARNINGS, _UNSEEN),
        c.GLYPH_STATUE_OFF: [_OBJECTS + names.index("statue")],
    }
    ends = [*bands][1:] + [c.MAX_GLYPH]
    filled = [np.resize(tiles, end - start) for (start, tiles), end in zip(bands.items(), ends, strict=True)]
    return np.concatenate(filled).astype(np.int16)


@functools.cache
def tiles() -> NDArray[np.uint8]:
    monsters, objects = map(permonst, range(c.NUMMONS)), map(objclass, range(c.NUM_OBJECTS))
    symbols = [
        *((class_sym.from_mlet(it.mlet).sym, it.mcolor) for it in monsters),
        *((class_sym.from_oc_class(it.oc_class).sym, it.oc_color) for it in objects),
        *((chr(it.sym), it.color) for it in map(symdef.from_idx, range(c.MAXPCHARS))),
        *((str(degree), color) for degree, color in enumerate(_WARNING_COLORS)),
        ("I", _GRAY),
    ]
    drawn = np.zeros((_SHEET_ROWS * _SHEET_COLUMNS, c.TILE_Y, c.TILE_X, c.TILE_Z), np.uint8)
    drawn[: len(symbols)] = [_font.tiles()[color, ord(letter)] for letter, color in symbols]
    return drawn


def arrange(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    """One picture of a grid of tiles."""
    return _font.picture(tiles()[numbers])


def sheet() -> NDArray[np.uint8]:
    return arrange(np.arange(_SHEET_ROWS * _SHEET_COLUMNS).reshape(_SHEET_ROWS, _SHEET_COLUMNS))
