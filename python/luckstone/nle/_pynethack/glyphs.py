"""What a glyph stands for. Each helper takes an integer or an array, and gives back the same."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from luckstone.nle._pynethack import constants as c

_Helper = Callable[[ArrayLike], Any]


def _band(first: int, count: int) -> range:
    return range(first, first + count)


_NORMAL = _band(c.GLYPH_MON_OFF, c.NUMMONS)
_PETS = _band(c.GLYPH_PET_OFF, c.NUMMONS)
_DETECTED = _band(c.GLYPH_DETECT_OFF, c.NUMMONS)
_RIDDEN = _band(c.GLYPH_RIDDEN_OFF, c.NUMMONS)
_INVISIBLE = _band(c.GLYPH_INVISIBLE, 1)
_BODIES = _band(c.GLYPH_BODY_OFF, c.NUMMONS)
_STATUES = _band(c.GLYPH_STATUE_OFF, c.NUMMONS)
_OBJECTS = _band(c.GLYPH_OBJ_OFF, c.NUM_OBJECTS)
_FEATURES = _band(c.GLYPH_CMAP_OFF, c.MAXPCHARS)
_TRAPS = _band(c.GLYPH_CMAP_OFF + 42, 24)
_STOMACHS = _band(c.GLYPH_SWALLOW_OFF, 8 * c.NUMMONS)
_WARNINGS = _band(c.GLYPH_WARNING_OFF, c.WARNCOUNT)
_CORPSE, _STATUE = 240, 448


def _looking_up(table: NDArray[Any]) -> _Helper:
    """The table's last entry answers for every number that is no glyph."""
    answers = table.tolist()

    def helper(glyph: ArrayLike) -> Any:
        if isinstance(glyph, int | np.integer):
            index = operator.index(glyph)
            return answers[index if 0 <= index < c.MAX_GLYPH else -1]
        found = table[np.clip(np.asarray(glyph, dtype=np.intp), -1, c.MAX_GLYPH)]
        return found if found.ndim else found.item()

    return helper


def _within(*bands: range) -> _Helper:
    table = np.zeros(c.MAX_GLYPH + 1, dtype=bool)
    for band in bands:
        table[band.start : band.stop] = True
    return _looking_up(table)


def _mapping(*bands: tuple[range, Sequence[int] | int], otherwise: int = c.NO_GLYPH) -> _Helper:
    table = np.full(c.MAX_GLYPH + 1, otherwise, dtype=np.int32)
    for band, values in bands:
        table[band.start : band.stop] = values
    return _looking_up(table)


glyph_is_normal_monster = _within(_NORMAL)
glyph_is_pet = _within(_PETS)
glyph_is_detected_monster = _within(_DETECTED)
glyph_is_ridden_monster = _within(_RIDDEN)
glyph_is_monster = _within(_NORMAL, _PETS, _DETECTED, _RIDDEN)
glyph_is_invisible = _within(_INVISIBLE)
glyph_is_body = _within(_BODIES)
glyph_is_statue = _within(_STATUES)
glyph_is_normal_object = _within(_OBJECTS)
glyph_is_object = _within(_OBJECTS, _BODIES, _STATUES)
glyph_is_cmap = _within(_FEATURES)
glyph_is_trap = _within(_TRAPS)
glyph_is_swallow = _within(_STOMACHS)
glyph_is_warning = _within(_WARNINGS)

glyph_to_mon = _mapping(*((band, range(c.NUMMONS)) for band in (_NORMAL, _PETS, _DETECTED, _RIDDEN, _STATUES)))
glyph_to_obj = _mapping((_OBJECTS, range(c.NUM_OBJECTS)), (_BODIES, _CORPSE), (_STATUES, _STATUE))
glyph_to_cmap = _mapping((_FEATURES, range(c.MAXPCHARS)))
glyph_to_trap = _mapping((_TRAPS, _band(1, len(_TRAPS))))
glyph_to_swallow = _mapping((_STOMACHS, list(range(8)) * c.NUMMONS), otherwise=0)
glyph_to_warning = _mapping((_WARNINGS, range(c.WARNCOUNT)))
