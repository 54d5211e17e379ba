#!/usr/bin/env python3
"""Measures `luckstone.VectorEnv` against a single `luckstone.Env`, and snapshots against a reset of NLE.

The players walk, search and eat at random, so that most keys spend a turn and some open a prompt.
"""

from __future__ import annotations

import argparse
import importlib
import importlib.util
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from steps import OBSERVATIONS

import luckstone

KEYS = {**OBSERVATIONS, "usual": tuple(luckstone.Env().observation_space.keys())}  # type: ignore[attr-defined]
ACTIONS = "hjklyubnse\x1b"
WARMING_STEPS = 50
RNG = np.random.default_rng(0)


def seconds(work: Callable[..., object], *arguments: Any) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def resident_bytes() -> int:
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmRSS"))
    return int(line.split()[1]) << 10


def single_rate(arguments: luckstone.Arguments, games: int, steps: int, copy: bool) -> float:
    """The same seeds as a vector's, one game after another."""
    env, spent = luckstone.Env(copy=copy, **arguments), 0.0

    def play(actions: list[int]) -> None:
        for action in actions:
            if env.step(action)[2]:
                env.reset()

    for seed in range(games):
        env.reset(seed=seed)
        play(RNG.integers(len(ACTIONS), size=WARMING_STEPS).tolist())
        spent += seconds(play, RNG.integers(len(ACTIONS), size=steps).tolist())
    return games * steps / spent


def vector_rate(arguments: luckstone.Arguments, games: int, steps: int, threads: int) -> float:
    env = luckstone.VectorEnv(games, threads=threads, **arguments)
    env.reset(seed=0)
    times = [seconds(env.step, actions) for actions in RNG.integers(len(ACTIONS), size=(WARMING_STEPS + steps, games))]
    return games * steps / sum(times[WARMING_STEPS:])


def compare_rates(arguments: luckstone.Arguments, games: int, rounds: int, steps: int = 300) -> None:
    def one_round() -> list[float]:
        singles = [single_rate(arguments, games, steps, copy) for copy in (True, False)]
        return singles + [vector_rate(arguments, games, steps, threads) for threads in (1, 2)]

    copying, in_place, one, two = rates = np.array([one_round() for _ in range(rounds)]).T
    names = "Env()", "Env(copy=False)", "one thread", "two threads"
    print("steps/s:", ", ".join(f"{name} {np.median(rate):,.0f}" for name, rate in zip(names, rates, strict=True)))
    print(f"one thread is {np.median(one / copying):.2f}x {names[0]} and {np.median(one / in_place):.2f}x {names[1]}")
    print(f"two threads are {np.median(two / one):.2f}x one")


def watch_memory(arguments: luckstone.Arguments, games: int, steps: int, samples: int = 10) -> None:
    before, env = resident_bytes(), luckstone.VectorEnv(games, **arguments)
    env.reset(seed=0)
    sizes = []
    for _ in range(samples):
        for _ in range(-(-steps // games // samples)):
            env.step(RNG.integers(len(ACTIONS), size=games))
        sizes.append((resident_bytes() - before) / games / 1000)
    print(f"KB a game, over {steps:,} steps:", *(f"{size:.0f}" for size in sizes))


def time_snapshots(arguments: luckstone.Arguments, samples: int = 2000) -> None:
    env, times = luckstone.Env(**arguments), np.zeros((2, 2, samples))
    env.reset(seed=0)
    for sample in range(samples):
        for in_prompt, last_keys in enumerate((b"\x1bs", b"\x1be")):
            for action in (*RNG.integers(len(ACTIONS), size=RNG.integers(40)), *map(env.actions.index, last_keys)):
                if env.step(action)[2]:
                    env.reset()
            times[in_prompt, :, sample] = seconds(env.snapshot), seconds(env.restore, env.snapshot())
    reset = nle_reset_seconds(arguments["observations"]) if importlib.util.find_spec("nle") else float("nan")
    print(f"NLE's reset takes {reset * 1e6:.0f} us")
    for when, means in zip(("between commands", "in a prompt"), times.mean(axis=2), strict=True):
        print(f"snapshot and restore {when}:", ", ".join(f"{it * 1e6:.0f} us ({it / reset:.3f} of it)" for it in means))


def nle_reset_seconds(observations: Any) -> float:
    game = importlib.import_module("nle.nethack").Nethack(observation_keys=observations, ttyrec=None)
    return statistics.median(seconds(game.reset) for _ in range(200))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--observations", choices=KEYS, default="default")
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--steps", type=int, default=10_000_000, help="over which memory is watched")
    args = parser.parse_args()

    arguments = luckstone.Arguments(observations=KEYS[args.observations], actions=ACTIONS, character="@")
    # First, while no memory has been freed that it could use again.
    watch_memory(arguments, args.games, args.steps)
    compare_rates(arguments, args.games, args.rounds)
    time_snapshots(arguments)


if __name__ == "__main__":
    main()
