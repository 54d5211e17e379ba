"""A mirror of the package `nle`, the NetHack Learning Environment."""

from luckstone.nle import nethack

__all__ = ["nethack"]
__version__ = "1.3.0"
