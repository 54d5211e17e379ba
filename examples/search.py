"""Plays by trying random plans from a snapshot and keeping the one that scored most, and compares that with chance.

A snapshot holds the dice, so the search sees the true future. `restore(snapshot, seed=...)` would hide it.
"""

import argparse
from typing import NamedTuple

import numpy as np

import luckstone

KEYS = "hjklyubnHJKLYUBN>"  # Step, run, or go down.
PLAN_LENGTH = 10


class Outcome(NamedTuple):
    """Outcomes compare field by field: survival comes before points."""

    is_alive: bool
    points: float


def try_a_plan(env: luckstone.Env, rng: np.random.Generator) -> Outcome:
    points = 0.0
    for action in rng.integers(len(KEYS), size=PLAN_LENGTH):
        _, reward, terminated, truncated, _ = env.step(action)
        points += reward
        if terminated or truncated:
            return Outcome(False, points)
    return Outcome(True, points)


def play(env: luckstone.Env, seed: int, rounds: int, plans: int) -> float:
    """With one plan a round there is nothing to choose from, and this is random play."""
    rng = np.random.default_rng(seed)
    env.reset(seed=seed)
    now, score = env.snapshot(), 0.0
    for _ in range(rounds):
        futures = []
        for _ in range(plans):
            env.restore(now)
            futures.append((try_a_plan(env, rng), env.snapshot()))
        best, now = max(futures, key=lambda future: future[0])
        score += best.points
        if not best.is_alive:
            break
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=100, help=f"of {PLAN_LENGTH} keys each")
    parser.add_argument("--plans", type=int, default=30, help="tried in each round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    env = luckstone.Env(observations=["blstats"], actions=KEYS, task="score")
    seeds = range(args.seed, args.seed + args.games)
    for name, plans in ("Random play", 1), ("Search", args.plans):
        scores = [play(env, seed, args.rounds, plans) for seed in seeds]
        print(f"{name}: {np.mean(scores):.0f} points a game")


if __name__ == "__main__":
    main()
