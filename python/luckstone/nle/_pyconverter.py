"""Recordings, replayed into arrays."""

from __future__ import annotations

import operator
import os
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from luckstone import _core

_VERSIONS = (1, 2, 3)


class DamagedRecordingWarning(UserWarning):
    """A recording has stopped before its end. What came before the damage has been read."""


class Converter:
    """Replays ttyrecs packed with bzip2: a sample for each frame of version 1, or for each key of versions 2 and 3.

    Samples are cut from the top left of a terminal of `term_rows` by `term_cols`, by default of their own size.
    """

    def __init__(self, rows: int, cols: int, ttyrec_version: int, term_rows: int = 0, term_cols: int = 0) -> None:
        if ttyrec_version not in _VERSIONS:
            raise ValueError(f"ttyrec_version must be 1, 2 or 3, not {ttyrec_version!r}.")
        if (side := min(rows, cols, term_rows, term_cols)) < 0:
            raise ValueError(f"A screen cannot have {side} rows or columns.")
        self.rows, self.cols, self.ttyrec_version = rows, cols, ttyrec_version
        self.term_rows, self.term_cols = term_rows or rows, term_cols or cols
        self.filename, self.gameid, self.part = "", 0, 0
        self._replay = _core.Replay(bool(ttyrec_version > 1), (rows, cols), (self.term_rows, self.term_cols))
        self._samples_read = 0

    def is_loaded(self) -> bool:
        return bool(self.filename)

    def load_ttyrec(self, filename: str | os.PathLike[str], gameid: int = 0, part: int = 0) -> None:
        """Goes on with this file. The screen is not cleared."""
        self._replay.load(path := os.fsdecode(filename))
        self.filename, self.gameid, self.part = path, operator.index(gameid), operator.index(part)

    def convert(
        self,
        chars: NDArray[np.uint8],
        colors: NDArray[np.int8],
        cursors: NDArray[np.int16],
        timestamps: NDArray[np.int64],
        inputs: NDArray[np.uint8],
        scores: NDArray[np.int32],
    ) -> int:
        """Fills the arrays with the next samples, and returns how many places the recording's end has left over."""
        length = len(chars) if isinstance(chars, np.ndarray) and chars.ndim else 0
        arrays = (
            _checked("chars", chars, np.uint8, length, self.rows, self.cols),
            _checked("colors", colors, np.int8, length, self.rows, self.cols),
            _checked("cursors", cursors, np.int16, length, 2),
            _checked("timestamps", timestamps, np.int64, length),
            _checked("inputs", inputs, np.uint8, length),
            _checked("scores", scores, np.int32, length),
        )
        if not self.is_loaded():
            raise RuntimeError("Error in file. None is loaded: call load_ttyrec() first.")
        filled, damage = self._replay.fill(arrays)
        self._samples_read += filled
        if damage:
            warnings.warn(f"The rest of {self.filename!r} cannot be read: {damage}", DamagedRecordingWarning, 2)
        return length - filled


def _checked(name: str, array: object, dtype: type[np.integer[Any]], *shape: int) -> NDArray[Any]:
    if not isinstance(array, np.ndarray):
        raise ValueError(f"Numpy array required for '{name}'")
    if array.dtype != dtype:
        raise ValueError(f"Buffer dtype mismatch: '{name}' must be {dtype.__name__}")
    if array.ndim != len(shape):
        raise ValueError(f"Array has wrong number of dimensions (expected {len(shape)}, got {array.ndim}): '{name}'")
    if array.shape != shape:
        expected, got = (" ".join(map(str, sides)) for sides in (shape, array.shape))
        raise ValueError(f"Array has wrong shape (expected [ {expected} ], got [ {got} ]): '{name}'")
    if not array.flags.c_contiguous:
        raise ValueError(f"Array isn't C contiguous: '{name}'")
    if not array.flags.writeable:
        raise ValueError(f"Array is read-only: '{name}'")
    return array
