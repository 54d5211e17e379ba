"""Teaches PPO, from Stable-Baselines3, to walk to the staircase of a room, and plots how it learns."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter
from numpy.typing import NDArray
from sb3_adapter import Adapter
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import luckstone

KEYS = "hjklyubn"
MAX_STEPS = 15
TASK: luckstone.Arguments = {
    "level": Path(__file__).with_name("room.des"),
    "task": "staircase",
    "actions": KEYS,
    "max_steps": MAX_STEPS,
    "observations": ["chars_crop"],
    "crop": (13, 17),  # All the floor, from any corner.
    "options": "pettype:none",
    "spawn_monsters": False,
}


class Staircases(BaseFeaturesExtractor):
    """The network's input: for each square around the hero, whether it shows a `>`."""

    def __init__(self, space: spaces.Dict) -> None:
        super().__init__(space, features_dim=spaces.flatdim(space))

    def forward(self, observations: dict[str, torch.Tensor]) -> torch.Tensor:
        return (observations["chars_crop"] == ord(">")).flatten(1).float()


class Curve(BaseCallback):
    """The share of episodes that reached the staircase, between one update and the next."""

    def __init__(self) -> None:
        super().__init__()
        self.shares: dict[int, float] = {}
        self.last_rewards: list[float] = []

    def _on_step(self) -> bool:
        self.last_rewards.extend(self.locals["rewards"][self.locals["dones"]])
        return True

    def _on_rollout_end(self) -> None:
        self.shares[self.num_timesteps] = float(np.mean(self.last_rewards))
        self.last_rewards.clear()


def success_rate(policy: Callable[[Any], NDArray[np.int64]], seed: int, games: int = 1000) -> float:
    env = luckstone.VectorEnv(games, copy=True, **TASK)
    observations, _ = env.reset(seed=seed)
    arrived = np.zeros(games, bool)
    for _ in range(MAX_STEPS):
        observations, rewards, *_ = env.step(policy(observations))
        arrived |= rewards > 0
    return float(arrived.mean())


def plot(curve: Curve, by_chance: float, path: Path) -> None:
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.add_subplot(xlabel="steps of training", ylabel=f"at the staircase within {MAX_STEPS} steps")
    axes.plot(list(curve.shares), list(curve.shares.values()), label="PPO")
    axes.axhline(by_chance, color="gray", linestyle="--", label="random keys")
    axes.set(xlim=(0, None), ylim=(0, 1.02))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="center right", frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--games", type=int, default=64, help="played at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path, default="ppo.png", help="where the curve is drawn")
    args = parser.parse_args()
    if not args.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {args.plot.parent}")

    torch.set_num_threads(1)  # The network is too small to gain from more.
    model = PPO(
        "MultiInputPolicy",
        Adapter(args.games, **TASK),
        policy_kwargs={"features_extractor_class": Staircases},
        n_steps=32,
        batch_size=512,
        n_epochs=4,
        learning_rate=3e-3,
        gamma=0.9,
        seed=args.seed,
        device="cpu",
    )
    model.learn(args.steps, callback=(curve := Curve()), progress_bar=True)

    rng, unseen = np.random.default_rng(args.seed), args.seed + args.games
    by_chance = success_rate(lambda seen: rng.integers(len(KEYS), size=len(seen["chars_crop"])), unseen)
    learnt = success_rate(lambda seen: model.predict(seen)[0], unseen)
    print(f"Random keys reach the staircase in {by_chance:.1%} of new games, and PPO in {learnt:.1%}.")
    plot(curve, by_chance, args.plot)


if __name__ == "__main__":
    main()
