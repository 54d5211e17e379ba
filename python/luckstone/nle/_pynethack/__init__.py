"""Where NLE keeps its constants, tables and glyph helpers."""

from luckstone.nle._pynethack import nethack

__all__ = ["nethack"]
