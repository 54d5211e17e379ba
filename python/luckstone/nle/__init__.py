"""A mirror of the package `nle`, the NetHack Learning Environment."""

from luckstone.nle import env, nethack
from luckstone.nle._install import install
from luckstone.nle.version import __version__

__all__ = ["__version__", "env", "install", "nethack"]
