"""A mirror of the package `nle`, the NetHack Learning Environment."""

from luckstone.nle import env, nethack
from luckstone.nle._install import install

__all__ = ["env", "install", "nethack"]
__version__ = "1.3.0"
