"""Batches of samples. Each row of a batch is a lane, which plays its own share of the games back to back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from luckstone.nle._pyconverter import Converter

Batch = dict[str, NDArray[Any]]
Mapper = Callable[..., Iterable[None]]

_FIRST_VERSION_WITH = {"keypresses": 2, "scores": 3}
_FILLED_IN_ORDER = ("tty_chars", "tty_colors", "tty_cursor", "timestamps", "keypresses", "scores", "done", "gameids")


class Lane:
    """Each call loads the lane's next file into a converter, and says whether there was one."""

    def __init__(self, gameids: Sequence[int], paths_of: Callable[[int], list[str]], loops: bool) -> None:
        self._gameids, self._paths_of, self._loops = gameids, paths_of, loops
        self._files = self._one_lap()
        self._read_before_lap = 0

    def __call__(self, converter: Converter) -> bool:
        file = next(self._files, None)
        if file is None and self._loops:
            if converter._samples_read == self._read_before_lap:
                raise ValueError(f"Cannot loop over games with nothing to read, such as {converter.filename!r}.")
            self._files, self._read_before_lap = self._one_lap(), converter._samples_read
            file = next(self._files)
        if file:
            converter.load_ttyrec(*file)
        return file is not None

    def _one_lap(self) -> Iterator[tuple[str, int, int]]:
        return ((path, game, part) for game in self._gameids for part, path in enumerate(self._paths_of(game)))


def batches(lanes: Sequence[Lane], length: int, rows: int, cols: int, version: int, mapper: Mapper) -> Iterator[Batch]:
    """The same arrays each time, filled anew until every lane ends in padding."""
    converters = [Converter(rows, cols, version) for _ in lanes]
    for lane, converter in zip(lanes, converters, strict=True):
        lane(converter)
    arrays = _zeros((len(lanes), length), rows, cols)
    while True:
        list(mapper(convert_frames, converters, *(arrays[key] for key in _FILLED_IN_ORDER), lanes))
        is_last = not arrays["gameids"][:, -1].any()
        yield {key: array for key, array in arrays.items() if version >= _FIRST_VERSION_WITH.get(key, 1)}
        if is_last:
            return


def convert_frames(
    converter: Converter,
    chars: NDArray[np.uint8],
    colors: NDArray[np.int8],
    curs: NDArray[np.int16],
    timestamps: NDArray[np.int64],
    actions: NDArray[np.uint8],
    scores: NDArray[np.int32],
    resets: NDArray[np.uint8],
    gameids: NDArray[np.int32],
    load_fn: Callable[[Converter], bool],
) -> None:
    """Fills one lane of a batch, with zeros once `load_fn` has no more. `resets` marks where a later game starts."""
    samples: tuple[NDArray[Any], ...] = (chars, colors, curs, timestamps, actions, scores)
    resets[:] = 0
    start = 0
    while True:
        left_over = converter.convert(*(array[start:] for array in samples))
        gameids[start:] = converter.gameid
        if not left_over:
            return
        start = len(chars) - left_over
        if not load_fn(converter):
            break
        resets[start] |= converter.part == 0
    for array in (*samples, resets, gameids):
        array[start:] = 0


def _zeros(shape: tuple[int, int], rows: int, cols: int) -> Batch:
    return {
        "tty_chars": np.zeros((*shape, rows, cols), np.uint8),
        "tty_colors": np.zeros((*shape, rows, cols), np.int8),
        "tty_cursor": np.zeros((*shape, 2), np.int16),
        "timestamps": np.zeros(shape, np.int64),
        "done": np.zeros(shape, np.uint8),
        "gameids": np.zeros(shape, np.int32),
        "keypresses": np.zeros(shape, np.uint8),
        "scores": np.zeros(shape, np.int32),
    }
