"""Types keys at random, among those that mean something at the time, and says how each game went."""

import argparse
from typing import Any

import numpy as np

import luckstone

KEYS = range(128)  # Leaves out the Meta keys, one of which quits.


def play(env: luckstone.Env, seed: int) -> dict[str, Any]:
    rng = np.random.default_rng(seed)
    observation, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action = rng.choice(np.flatnonzero(observation["action_mask"]))
        observation, _, terminated, truncated, info = env.step(action)
    return info


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--steps", type=int, default=20_000, help="the most that a game may take")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    env = luckstone.Env(observations=["action_mask"], actions=KEYS, character="@", max_steps=args.steps)
    for seed in range(args.seed, args.seed + args.games):
        info = play(env, seed)
        print(f"Game {seed}: {info['steps']} keys, {info['turns']} turns, {info['score']} points; {info['cause']}")


if __name__ == "__main__":
    main()
