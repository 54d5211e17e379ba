"""A mirror of `nle.nethack`: the game, its keys, and what its observations mean."""

from luckstone.nle._pynethack.nethack import *  # noqa: F403
from luckstone.nle.nethack import _tiles
from luckstone.nle.nethack.actions import *  # noqa: F403
from luckstone.nle.nethack.nethack import *  # noqa: F403


def __getattr__(name: str) -> object:
    """`glyph2tile` is made on first use, since it takes loading the game's tables."""
    if name == "glyph2tile":
        return _tiles.tile_numbers().data
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
