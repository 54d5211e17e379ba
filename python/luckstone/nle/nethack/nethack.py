"""One game at a time, played key by key."""

from __future__ import annotations

import contextlib
import copy as copying
import functools
import os
import secrets
import shutil
import tempfile
import time
import warnings
import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from luckstone import _core
from luckstone.nle._pynethack import constants
from luckstone.nle.nethack import _recording, _tiles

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
    them: treat them as read-only. As in NLE, games are recorded unless `ttyrec` is None, which is many times faster.
    Each is logged to `scoreprefix` + "xlogfile", if there is a prefix. `hackdir` has no effect.
    """

    def __init__(
        self,
        observation_keys: Iterable[str] = OBSERVATION_DESC.keys(),
        playername: str = "Agent-mon-hum-neu-mal",
        ttyrec: str | None = f"nle.ttyrec{TTYREC_VERSION}.bz2",
        options: Iterable[str] | None = None,
        copy: bool = False,
        wizard: bool = False,
        hackdir: str = HACKDIR,
        spawn_monsters: bool = True,
        scoreprefix: str = "",
        fix_moon_phase: bool = False,
    ) -> None:
        if not os.path.isdir(hackdir):
            raise FileNotFoundError(f"Couldn't find NetHack installation at '{hackdir}'.")
        self.options = [*(NETHACKOPTIONS if options is None else options), f"name:{playername}"]
        if playername.endswith("@"):
            self.options = _with_random_aspects(self.options)
        if wizard:
            self.options.append("playmode:debug")
        self._choose_hero(playername, bool(spawn_monsters), bool(fix_moon_phase))
        self._wizard = wizard
        self._wizkit: list[str] = []
        self._level: str | None = None
        self._next_seeds: _Seeds | None = None
        self._seeds: _Seeds | None = None

        keys = list(observation_keys)
        self._obs_buffers = {key: np.zeros(**_description(key)) for key in keys}
        self._observe(self._obs_buffers, are_zeros=True)
        self._keys, self._copy = keys, bool(copy)
        self._return(tuple(self._obs_buffers[key] for key in keys), self._copy)

        self._started, self._has_tiles = 0, False
        self._ttyrec: _recording.Ttyrec | None = None
        self._logs: list[str] = []
        self._record_to(ttyrec)
        if scoreprefix:
            self._log_to(scoreprefix + "xlogfile")

    def _choose_hero(self, playername: str, spawn_monsters: bool, fix_moon_phase: bool) -> None:
        """As in NLE, a part of the name that asks for a hero who cannot be is passed over; here with a warning."""

        def configure(*parts: str) -> None:
            self._configuration = ",".join([*self.options, "name:" + "-".join(parts)]), spawn_monsters, fix_moon_phase
            self._configure(*self._configuration)

        try:
            return configure(playername)
        except ValueError as refusal:
            kept, *aspects = playername.split("-")
            configure(kept, "@")
            for aspect in aspects:
                with contextlib.suppress(ValueError):
                    configure(kept, aspect, "@")
                    kept += "-" + aspect
            warnings.warn(f"{refusal}. The hero will be {kept}-@.", stacklevel=3)

    def _set_level(self, text: str, file: str = "the level") -> None:
        """Later games begin on the first level of this `.des` text. `file` names it in errors."""
        super()._set_level(text, file)
        self._level = text

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy goes on from the same key, even in the middle of a prompt. It records and logs nothing."""
        state = {name: value for name, value in vars(self).items() if name != "_vardir"}
        return _blank, (type(self),), (state | {"_ttyrec": None, "_logs": []}, self._snapshot())

    def __setstate__(self, pickled: tuple[dict[str, Any], _core.GameSnapshot | bytes | None]) -> None:
        state, game = pickled
        vars(self).update(state)
        self._configure(*self._configuration)
        if self._level is not None:
            self._set_level(self._level)
        # Arrays that were unpickled from shared memory cannot be written.
        writable = {id(array): np.require(array, requirements=["C", "W"]) for array in self._written.values()}
        self._obs_buffers = {key: writable.get(id(array), array) for key, array in self._obs_buffers.items()}
        self._observe({key: writable[id(array)] for key, array in self._written.items()})
        self._return(tuple(self._obs_buffers[key] for key in self._keys), self._copy)
        if game is not None:
            self._resume(game)

    def __copy__(self) -> Nethack:
        """Two games cannot share their arrays."""
        return copying.deepcopy(self)

    @property
    def _pynethack(self) -> Nethack:
        """NLE's clients reach `set_buffers` through this."""
        return self

    def set_buffers(self, **arrays: NDArray[Any] | None) -> None:
        """Has the observations written into these arrays instead."""
        if self._seeds is not None:
            raise RuntimeError("set_buffers called after reset()")
        self._observe({key: array for key, array in arrays.items() if array is not None})
        self._observe_too(["glyphs"] if self._has_tiles else [])

    def reset(self, new_ttyrec: str | None = None, options: Mapping[str, Any] | None = None) -> Observations:
        """Starts a new game. In wizard mode, `options["wizkit_items"]` are wishes for this and later games."""
        if new_ttyrec is not None:
            self._record_to(new_ttyrec)
        if self._ttyrec:
            self._observe_too(_recording.NEEDED_KEYS)
        if options is not None and options.get("wizkit_items") is not None:
            if not self._wizard:
                raise ValueError("Set wizard=True to use the wizkit option.")
            self._wizkit = list(options["wizkit_items"])
        self._seeds, self._next_seeds = self._next_seeds or _Seeds.fresh(), None
        self._started = int(time.time())
        observations, _ = self._begin(self._seeds.streams(), self._wizkit)
        if self._ttyrec:
            self._ttyrec.begin(self._written)
        return observations

    def close(self) -> None:
        self._record_to(None)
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
            seeds = _Seeds.checked(*merged)
            self._reseed(seeds.streams())
            # NLE reports a level seed from then on.
            self._seeds = seeds._replace(lgen=seeds.lgen or 0)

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

    def setup_tiles(self, tile_paths: Sequence[str] | None = None) -> bool:
        """The tiles are our own: each glyph's letter, in its colour."""
        if tile_paths is not None:
            raise NotImplementedError("Luckstone reads no tile files; pass tile_paths=None for its own tiles.")
        self._observe_too(["glyphs"])
        self._has_tiles = True
        return True

    def get_tileset(self, buffer: NDArray[np.uint8]) -> None:
        """Fills the buffer with as much of the sheet of tiles as fits."""
        self._require_tiles()
        sheet = _tiles.sheet().reshape(-1)
        if buffer.size > sheet.size:
            raise RuntimeError(f"The buffer has {buffer.size} bytes, and the tileset only {sheet.size}.")
        buffer[...] = sheet[: buffer.size].reshape(buffer.shape)

    def draw_frame(self, buffer: NDArray[np.uint8]) -> None:
        self._require_tiles()
        if buffer.shape != TILE_RENDER_SHAPE:
            raise ValueError(f"Array has wrong shape (expected {list(TILE_RENDER_SHAPE)}, got {list(buffer.shape)})")
        buffer[:] = _tiles.arrange(_tiles.tile_numbers()[self._written["glyphs"]])

    def _require_tiles(self) -> None:
        if not self._has_tiles:
            raise RuntimeError("There are no tiles yet; call setup_tiles() first.")

    def _observe_too(self, keys: Iterable[str]) -> None:
        """Keeps arrays of our own for those that were not asked for."""
        if missing := [key for key in keys if key not in self._written]:
            self._observe(self._written | {key: np.zeros(**_description(key)) for key in missing})

    def _observe(self, arrays: dict[str, NDArray[Any]], are_zeros: bool = False) -> None:
        self._write_into({key: _bytes_of(key, array) for key, array in arrays.items()}, are_zeros)
        self._written = arrays

    @functools.cached_property
    def _vardir(self) -> str:
        """A temporary folder with an `xlogfile`, which is kept only for those who ask for it."""
        folder = tempfile.mkdtemp(prefix="luckstone")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self._log_to(os.path.join(folder, "xlogfile"))
        return folder

    def _log_to(self, path: str) -> None:
        self._logs.append(path)
        self._write_log(path)
        self._watch_steps()

    def _write_log(self, path: str) -> None:
        with open(path, "a", encoding="ascii", errors="replace") as log:
            if line := self._xlog_line(self._started, int(time.time())):
                print(line, f"ttyrecname={self._ttyrec.name if self._ttyrec else ''}", sep="\t", file=log)

    def _record_to(self, path: str | None) -> None:
        ttyrec = None if path is None else _recording.Ttyrec(path)
        if self._ttyrec:
            self._ttyrec.close()
        self._ttyrec = ttyrec
        if ttyrec:
            self._watch_steps()

    def _after_step(self, key: int, done: bool) -> None:
        if self._ttyrec:
            self._ttyrec.note_key(key)
            self._ttyrec.show(self._written)
        for path in self._logs if done else ():
            self._write_log(path)


def tty_render(chars: NDArray[Any], colors: NDArray[Any], cursor: Iterable[int] | None = None) -> str:
    """The screen as text with ANSI colours, and the cursor underlined."""
    underlined = None if cursor is None else tuple(cursor)

    def cell(row: int, column: int) -> str:
        color = int(colors[row, column])
        text = f"\033[{color >> 3 & 1};3{color & ~8}m{chr(chars[row, column])}"
        return f"\033[4m{text}\033[0m" if (row, column) == underlined else text

    rows, columns = chars.shape
    return "".join("\n" + "".join(cell(row, column) for column in range(columns)) for row in range(rows)) + "\033[0m"


def _blank(kind: type[Nethack]) -> Nethack:
    return kind.__new__(kind)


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


def _with_random_aspects(options: list[str]) -> list[str]:
    given = {option.split(":")[0] for option in options}
    return options + [f"{aspect}:random" for aspect in ("race", "gender", "align") if aspect not in given]
