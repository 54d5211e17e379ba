"""A batch of games and the arrays that it writes, which can be copied and pickled together."""

from __future__ import annotations

import math
import secrets
import string
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from luckstone import _arguments, _core, _font
from luckstone._prompt import Prompt, prompt_of

TEXT = "text"
RENDER_MODES = ["ansi", "human", "rgb_array"]
_MAX_TEXT_LENGTH = 16 << 10
_LETTERS = string.ascii_letters + string.digits + string.punctuation + " \n"
_MAX_GLYPH = 5976
# For arrays that do not fill the range of their type.
_HIGHEST = {"glyphs": _MAX_GLYPH, "colors": 15, "inv_glyphs": _MAX_GLYPH, "inv_oclasses": 18, "tty_colors": 31}


class Games:
    def __init__(self, arguments: Mapping[str, Any], count: int, threads: int) -> None:
        """From arguments that have been settled."""
        self.arguments, self.count, self._threads = arguments, count, threads
        self.batch = _core.Batch(_arguments.for_the_game(arguments), count, threads)
        self.batch.next_seeds = [secrets.randbits(62) for _ in range(count)]
        arrays = {name: self._view(offset, shape, dtype) for name, offset, shape, dtype in self.batch.placements()}
        self.has_text = TEXT in arguments["observations"]
        self.arrays = {name: arrays[name] for name in arguments["observations"] if name != TEXT}
        self.rows = {name: array[0] for name, array in self.arrays.items()}
        self.rewards, self.terminated, self.truncated = arrays["reward"], arrays["terminated"], arrays["truncated"]

    def _view(self, offset: int, shape: list[int], dtype: str) -> NDArray[Any]:
        """It is read-only because the game writes only what has changed."""
        view = np.frombuffer(self.batch.memory, dtype, self.count * math.prod(shape), offset)
        view.flags.writeable = False
        return view.reshape(self.count, *shape)

    def observation_space(self) -> spaces.Dict:
        """Of one game."""
        text = {TEXT: spaces.Text(_MAX_TEXT_LENGTH, min_length=0, charset=_LETTERS)} if self.has_text else {}
        return spaces.Dict({**{name: _space(name, row) for name, row in self.rows.items()}, **text})

    def prompt(self, index: int) -> Prompt | None:
        fields = self.batch.prompt(index)
        return prompt_of(fields) if fields else None

    def snapshot(self, index: int) -> _core.Snapshot:
        if (snapshot := self.batch.snapshot(index)) is None:
            raise RuntimeError("There is no game to take a snapshot of; call reset() first.")
        return snapshot

    def restore(self, index: int, snapshot: _core.Snapshot, seed: int | None) -> None:
        if not isinstance(snapshot, _core.Snapshot):
            raise TypeError(f"snapshot: a {type(snapshot).__name__} is not a luckstone.Snapshot")
        self.batch.restore(index, snapshot, None if seed is None else _arguments.checked_seed(seed))

    def render(self, index: int, mode: str | None) -> Any:
        if mode is None:
            return None
        if (screen := self.batch.screen(index)) is None:
            raise RuntimeError("There is no game to render; call reset() first.")
        letters, colors = (np.array([np.frombuffer(row, np.uint8) for row in rows]) for rows in screen)
        if mode == "rgb_array":
            return _font.picture(_font.tiles()[colors % 16, letters % 128])
        text = "\n".join(row.tobytes().decode("ascii", "replace").rstrip() for row in letters)
        return text if mode == "ansi" else print(text)

    def __reduce__(self) -> tuple[Any, ...]:
        snapshots = [self.batch.snapshot(index) for index in range(self.count)]
        return Games, (self.arguments, self.count, self._threads), (self.batch.next_seeds, snapshots)

    def __setstate__(self, state: tuple[list[int], list[_core.Snapshot | None]]) -> None:
        self.batch.next_seeds, snapshots = state
        for index, snapshot in enumerate(snapshots):
            if snapshot:
                self.batch.restore(index, snapshot, None)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode: there is no {mode!r}; choose from {', '.join(RENDER_MODES)}")
    return mode


def refuse_options(options: Mapping[str, Any] | None, *known: str) -> None:
    for name in (options or {}).keys() - known:
        raise ValueError(f"options: reset has no option {name!r}")


def _space(name: str, row: NDArray[Any]) -> spaces.Space[Any]:
    if name == "action_mask":
        return spaces.MultiBinary(len(row))
    limits, highest = np.iinfo(row.dtype), _HIGHEST.get(name.removesuffix("_crop"))
    # Halved, since a `Box` cannot sample from the whole of a 64-bit type.
    widest = (limits.min, limits.max) if limits.bits < 64 else (limits.min // 2, limits.max // 2)
    low, high = widest if highest is None else (0, highest)
    return spaces.Box(low, high, row.shape, row.dtype.type)
