"""Steps and resets a second in MiniHack's tasks, on the original NLE and on the mirror. It needs both installed."""

from __future__ import annotations

import importlib
import multiprocessing
import random
import time
import warnings

import gymnasium

import luckstone.nle

TASKS = ("MiniHack-Room-Monster-15x15-v0", "MiniHack-MazeWalk-45x19-v0", "MiniHack-Quest-Easy-v0")
SECONDS = 3


def rates(task: str, is_mirrored: bool) -> tuple[float, float, float]:
    """Steps, resets and changes of level a second, for a random agent."""
    warnings.simplefilter("ignore")
    if is_mirrored:
        luckstone.nle.install()
    importlib.import_module("minihack")
    env, rng = gymnasium.make(task), random.Random(0)
    actions = len(env.get_wrapper_attr("actions"))
    steps, stepping = 0, 0.0
    while stepping < SECONDS:
        env.reset()
        is_over, start = False, time.perf_counter()
        while not is_over:
            is_over, steps = env.step(rng.randrange(actions))[2], steps + 1
        stepping += time.perf_counter() - start
    resets, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        env.reset()
        resets += 1
    update, updates, start = env.get_wrapper_attr("update"), 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        update("quest_easy.des")
        updates += 1
    return steps / stepping, resets / SECONDS, updates / SECONDS


def main() -> None:
    for task in TASKS:
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            theirs, ours = (pool.apply(rates, (task, is_mirrored)) for is_mirrored in (False, True))
        print(task)
        for name, original, mirror in zip(("steps", "resets", "updates"), theirs, ours, strict=True):
            print(f"  {name:8} NLE {original:8,.0f}/s   Luckstone {mirror:8,.0f}/s   {mirror / original:.1f}x")


if __name__ == "__main__":
    main()
