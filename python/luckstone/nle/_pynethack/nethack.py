"""The constants, tables and glyph helpers under the one name that NLE gives them."""

from luckstone.nle._pynethack.constants import *  # noqa: F403
from luckstone.nle._pynethack.glyphs import *  # noqa: F403
from luckstone.nle._pynethack.tables import *  # noqa: F403


def __getattr__(name: str) -> object:
    """`glyph2tile` is made on first use, by a package that imports this module."""
    if name == "glyph2tile":
        from luckstone.nle import nethack

        return nethack.glyph2tile
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
