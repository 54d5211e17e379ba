"""Our tiles: each is a letter in a colour."""

from __future__ import annotations

import functools

import numpy as np
from numpy.typing import NDArray

_SIDE, _LETTERS = 16, 128
_PALETTE = (
    (85, 85, 85), (190, 30, 30), (30, 160, 30), (170, 100, 30), (50, 70, 220), (180, 40, 180), (30, 170, 170),
    (190, 190, 190), (85, 85, 85), (255, 140, 40), (90, 255, 90), (255, 255, 90), (110, 140, 255), (255, 100, 255),
    (100, 255, 255), (255, 255, 255),
)  # fmt: skip


@functools.cache
def tiles() -> NDArray[np.uint8]:
    """By colour, letter, row, column and channel."""
    from PIL import Image, ImageDraw, ImageFont

    font, inked = ImageFont.load_default_imagefont(), np.zeros((_LETTERS, _SIDE, _SIDE // 2), np.uint8)
    for letter in range(ord("!"), ord("~") + 1):
        tile = Image.new("1", (_SIDE // 2, _SIDE))
        ImageDraw.Draw(tile).text((1, 2), chr(letter), 1, font)
        inked[letter] = np.asarray(tile, bool)
    drawn: NDArray[np.uint8] = inked.repeat(2, axis=2)[..., None] * np.array(_PALETTE, np.uint8)[:, None, None, None]
    return drawn


def picture(tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """One picture of a grid of tiles."""
    rows, columns = tiles.shape[:2]
    return tiles.swapaxes(1, 2).reshape(rows * _SIDE, columns * _SIDE, -1)
