"""NetHack 3.6.7, written anew in Rust: `Env` and `VectorEnv` for gymnasium, and `luckstone.nle`, a mirror of NLE."""

import gymnasium

from luckstone._arguments import Arguments
from luckstone._core import VERSION, Snapshot
from luckstone._env import Env, Observation
from luckstone._prompt import MenuLine, Prompt
from luckstone._vector_env import VectorEnv

__all__ = ["Arguments", "Env", "MenuLine", "Observation", "Prompt", "Snapshot", "VectorEnv"]
__version__ = VERSION

gymnasium.register("Luckstone-v0", "luckstone:Env", vector_entry_point="luckstone:VectorEnv")
