"""One game at a time, played key by key."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from luckstone import _core
from luckstone.nle._pynethack import constants

Observations = tuple[NDArray[Any], ...]

OBSERVATION_DESC: dict[str, dict[str, Any]] = {
    key: {"shape": tuple(shape), "dtype": np.dtype(dtype).type} for key, shape, dtype in _core.observations()
}
DUNGEON_SHAPE = OBSERVATION_DESC["glyphs"]["shape"]
BLSTATS_SHAPE = OBSERVATION_DESC["blstats"]["shape"]
MESSAGE_SHAPE = OBSERVATION_DESC["message"]["shape"]
PROGRAM_STATE_SHAPE = OBSERVATION_DESC["program_state"]["shape"]
INTERNAL_SHAPE = OBSERVATION_DESC["internal"]["shape"]
MISC_SHAPE = OBSERVATION_DESC["misc"]["shape"]
INV_SIZE = OBSERVATION_DESC["inv_letters"]["shape"]
INV_STRS_SHAPE = OBSERVATION_DESC["inv_strs"]["shape"]
SCREEN_DESCRIPTIONS_SHAPE = OBSERVATION_DESC["screen_descriptions"]["shape"]
TERMINAL_SHAPE = OBSERVATION_DESC["tty_chars"]["shape"]
TILE_SHAPE = (constants.TILE_Y, constants.TILE_X, constants.TILE_Z)
TILE_RENDER_SHAPE = (DUNGEON_SHAPE[0] * constants.TILE_Y, DUNGEON_SHAPE[1] * constants.TILE_X, constants.TILE_Z)

NETHACKOPTIONS = (
    "autopickup", "color", "disclose:+i +a +v +g +c +o", "mention_walls", "nobones", "nocmdassist", "nolegacy",
    "nosparkle", "pickup_burden:unencumbered", "pickup_types:$?!/", "runmode:teleport", "showexp", "showscore", "time",
)  # fmt: skip
TTYREC_VERSION = 3
HACKDIR = os.path.dirname(_core.__file__)

_SEED_BITS = 64


class _Seeds(NamedTuple):
    core: int
    disp: int
    reseed: bool
    lgen: int | None

    @classmethod
    def fresh(cls) -> _Seeds:
        return cls(secrets.randbits(_SEED_BITS), secrets.randbits(_SEED_BITS), True, None)

    @classmethod
    def checked(cls, core: int, disp: int, reseed: bool, lgen: int | None) -> _Seeds:
        for seed in (core, disp, lgen or 0):
            if not 0 <= seed < 1 << _SEED_BITS:
                raise ValueError(f"A seed must be from 0 to 2**{_SEED_BITS} - 1, not {seed}.")
        return cls(int(core), int(disp), bool(reseed), None if lgen is None else int(lgen))

    def streams(self) -> tuple[int, int, int]:
        """The seeds of the game, of hallucinations and of levels."""
        game = self.core ^ secrets.randbits(_SEED_BITS) if self.reseed else self.core
        return game, self.disp, game if self.lgen is None else self.lgen


class Nethack(_core.Game):
    """A game of NetHack, with the interface of NLE's class of this name.

    Unless `copy` is set, `reset` and `step` return the same arrays each time, and write only what has changed in
    them: treat them as read-only. No file is read or written, so `hackdir` has no effect, and `ttyrec` and
    `scoreprefix` are refused.
    """

    def __init__(
        self,
        observation_keys: Iterable[str] = OBSERVATION_DESC.keys(),
        playername: str = "Agent-mon-hum-neu-mal",
        ttyrec: str | None = None,
        options: Iterable[str] | None = None,
        copy: bool = False,
        wizard: bool = False,
        hackdir: str = HACKDIR,
        spawn_monsters: bool = True,
        scoreprefix: str = "",
        fix_moon_phase: bool = False,
    ) -> None:
        _refuse_recording(ttyrec or scoreprefix)
        if not os.path.isdir(hackdir):
            raise FileNotFoundError(f"Couldn't find NetHack installation at '{hackdir}'.")
        self.options = [*(NETHACKOPTIONS if options is None else options), f"name:{playername}"]
        if wizard:
            self.options.append("playmode:debug")
        self._configure(",".join(self.options), bool(spawn_monsters), bool(fix_moon_phase))
        self._wizard = wizard
        self._wizkit: list[str] = []
        self._next_seeds: _Seeds | None = None
        self._seeds: _Seeds | None = None

        keys = list(observation_keys)
        self._obs_buffers = {key: np.zeros(**_description(key)) for key in keys}
        self.set_buffers(**self._obs_buffers)
        self._return(tuple(self._obs_buffers[key] for key in keys), bool(copy))

    @property
    def _pynethack(self) -> Nethack:
        """NLE's clients reach `set_buffers` through this."""
        return self

    def set_buffers(self, **arrays: NDArray[Any] | None) -> None:
        """Has the observations written into these arrays instead."""
        self._write_into({key: _bytes_of(key, array) for key, array in arrays.items() if array is not None})

    def reset(self, new_ttyrec: str | None = None, options: Mapping[str, Any] | None = None) -> Observations:
        """Starts a new game. In wizard mode, `options["wizkit_items"]` are wishes for this and later games."""
        _refuse_recording(new_ttyrec)
        if options is not None and options.get("wizkit_items") is not None:
            if not self._wizard:
                raise ValueError("Set wizard=True to use the wizkit option.")
            self._wizkit = list(options["wizkit_items"])
        self._seeds, self._next_seeds = self._next_seeds or _Seeds.fresh(), None
        return self._begin(self._seeds.streams(), self._wizkit)[0]

    def close(self) -> None:
        self._seeds = None
        self._end()

    def set_initial_seeds(self, core: int, disp: int, reseed: bool = False, lgen: int | None = None) -> None:
        """Seeds the next game only. `reseed` mixes in entropy; `lgen` fixes the levels whatever the other seeds."""
        self._next_seeds = _Seeds.checked(core, disp, reseed, lgen)

    def set_current_seeds(
        self, core: int | None = None, disp: int | None = None, reseed: bool | None = False, lgen: int | None = None
    ) -> None:
        """Seeds the game in progress. What is None keeps its value."""
        given = core, disp, reseed, lgen
        if any(seed is not None for seed in given):
            old = self.get_current_seeds()
            merged: list[Any] = [before if seed is None else seed for seed, before in zip(given, old, strict=True)]
            self._seeds = _Seeds.checked(*merged)
            self._reseed(self._seeds.streams())

    def get_current_seeds(self) -> tuple[int, int, bool, int | None]:
        if self._seeds is None:
            raise RuntimeError("get_seed called without reset()")
        core, disp, reseed, lgen = self._seeds
        return core, disp, reseed, lgen

    def in_normal_game(self) -> bool:
        """Whether the hero has been chosen and the map is still on show."""
        return self._is_in_play()

    def how_done(self) -> constants.game_end_types:
        return constants.game_end_types(self._fate() or 0)

    def setup_tiles(self, tile_paths: Sequence[str] | None = None) -> NoReturn:
        _refuse_tiles()

    def get_tileset(self, buffer: NDArray[np.uint8]) -> NoReturn:
        _refuse_tiles()

    def draw_frame(self, buffer: NDArray[np.uint8]) -> NoReturn:
        _refuse_tiles()


def tty_render(chars: NDArray[Any], colors: NDArray[Any], cursor: Iterable[int] | None = None) -> str:
    """The screen as text with ANSI colours, and the cursor underlined."""
    underlined = None if cursor is None else tuple(cursor)

    def cell(row: int, column: int) -> str:
        color = int(colors[row, column])
        text = f"\033[{color >> 3 & 1};3{color & ~8}m{chr(chars[row, column])}"
        return f"\033[4m{text}\033[0m" if (row, column) == underlined else text

    rows, columns = chars.shape
    return "".join("\n" + "".join(cell(row, column) for column in range(columns)) for row in range(rows)) + "\033[0m"


def _description(key: str) -> dict[str, Any]:
    if key not in OBSERVATION_DESC:
        raise ValueError(f"Unknown observation '{key}'")
    return OBSERVATION_DESC[key]


def _bytes_of(key: str, array: NDArray[Any]) -> NDArray[np.uint8]:
    wanted = _description(key)
    if not isinstance(array, np.ndarray):
        raise ValueError("Numpy array required")
    if array.dtype != wanted["dtype"]:
        raise ValueError(f"Buffer dtype mismatch: '{key}' must be {wanted['dtype'].__name__}")
    if array.shape != wanted["shape"]:
        raise ValueError(f"Array has wrong shape (expected {list(wanted['shape'])}, got {list(array.shape)})")
    if not array.flags.c_contiguous:
        raise ValueError("Array isn't C contiguous")
    return array.reshape(-1).view(np.uint8)


def _refuse_recording(path: str | None) -> None:
    if path:
        raise NotImplementedError(f"Luckstone cannot record games to '{path}'; pass ttyrec=None and no scoreprefix.")


def _refuse_tiles() -> NoReturn:
    raise NotImplementedError("Luckstone has no tiles; draw the glyphs or the tty_* observations instead.")
