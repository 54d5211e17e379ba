"""A mirror of `nle.env`. Importing it registers the gymnasium ids."""

from __future__ import annotations

import gymnasium

from luckstone.nle.env import base, tasks
from luckstone.nle.env.base import DUNGEON_SHAPE, NLE

__all__ = ["DUNGEON_SHAPE", "NLE", "base", "tasks"]

_TASKS = ("Score", "Staircase", "StaircasePet", "Oracle", "Gold", "Eat", "Scout", "Challenge")
_ENTRY_POINTS = {"NetHack-v0": f"{base.__name__}:NLE"} | {
    f"NetHack{task}-v0": f"{tasks.__name__}:NetHack{task}" for task in _TASKS
}


def register_ids(replace: bool) -> None:
    """An id with `luckstone/` before it is always ours. A bare one is left to the original, unless told otherwise."""
    for name, entry_point in _ENTRY_POINTS.items():
        if replace:
            gymnasium.registry.pop(name, None)
        for free in {name, f"luckstone/{name}"} - gymnasium.registry.keys():
            gymnasium.register(free, entry_point, order_enforce=False)


register_ids(replace=False)
