"""Collects rollouts of a random walk on a running Ray cluster, such as `ray start --head` makes."""

import argparse
from collections import Counter
from typing import Any

import numpy as np
import ray
from numpy.typing import NDArray

from luckstone import rollouts

KEYS = "hjklyubn"


def wander(observations: dict[str, Any], rng: np.random.Generator) -> NDArray[np.int64]:
    return rng.integers(len(KEYS), size=len(observations["blstats"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--address", default="auto", help="of the cluster")
    parser.add_argument("--games", type=int, default=256)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    ray.init(args.address)
    played = rollouts.collect(
        wander, num_envs=args.games, steps=args.steps, seed=args.seed, observations=["blstats"], actions=KEYS, depth=10
    )
    print(f"{played.actions.size} steps ended {len(played.endings)} games.")
    for cause, count in Counter(ending.info["cause"] for ending in played.endings).most_common(5):
        print(f"{count:6} {cause}")


if __name__ == "__main__":
    main()
