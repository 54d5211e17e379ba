"""A mirror of `nle.nethack`: the game, its keys, and what its observations mean."""

from luckstone.nle._pynethack.nethack import *  # noqa: F403
from luckstone.nle.nethack.actions import *  # noqa: F403
from luckstone.nle.nethack.nethack import *  # noqa: F403
