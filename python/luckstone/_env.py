"""One game as a gymnasium environment."""

from __future__ import annotations

import warnings
from typing import Any, SupportsIndex, Unpack

import gymnasium

from luckstone._arguments import Arguments, checked_seed, settled
from luckstone._core import Snapshot
from luckstone._games import RENDER_MODES, TEXT, Games, checked_render_mode, refuse_options
from luckstone._prompt import Prompt

Observation = dict[str, Any]


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """NetHack, one key a step. `luckstone.Arguments` lists the other arguments.

    Without `copy`, observations are the same read-only arrays each time, which is faster.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 30}

    def __init__(self, *, copy: bool = True, render_mode: str | None = None, **arguments: Unpack[Arguments]) -> None:
        self.copy, self.render_mode = copy, checked_render_mode(render_mode)
        self._games = Games(settled(arguments), count=1, threads=1)
        self.actions = bytes(self._games.arguments["actions"])
        """The key that each action types."""
        self.observation_space = self._games.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed fixes this game and those that follow it. `info["seed"]` would give this game again."""
        refuse_options(options)
        batch = self._games.batch
        if seed is not None:
            batch.next_seeds = [checked_seed(seed)]
            super().reset(seed=int(seed))
        (used,) = batch.next_seeds
        for _, failure in batch.reset([True]):
            raise RuntimeError(failure["error"])
        batch.expect_snapshots()
        return self._observation(), {"seed": used}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """`info` is empty until the last step, when it says how the episode ended."""
        games = self._games
        info = games.batch.step_alone(action)
        if info is None:
            return self._observation(), games.rewards.item(), False, False, {}
        if "error" in info:
            warnings.warn(f"The episode was truncated: {info['error']}", RuntimeWarning, stacklevel=2)
        return self._observation(), games.rewards.item(), games.terminated.item(), games.truncated.item(), info

    @property
    def prompt(self) -> Prompt | None:
        """The open question or menu; None when the game waits for a command."""
        return self._games.prompt(0)

    def snapshot(self) -> Snapshot:
        """The episode as it stands, even in the middle of a prompt."""
        return self._games.snapshot(0)

    def restore(self, snapshot: Snapshot, *, seed: int | None = None) -> Observation:
        """Goes back to a snapshot. The same actions then give the same future, unless a seed gives it another."""
        self._games.restore(0, snapshot, seed)
        return self._observation()

    def render(self) -> Any:
        """The whole terminal."""
        return self._games.render(0, self.render_mode)

    def _observation(self) -> Observation:
        games = self._games
        observation: Observation
        observation = {name: row.copy() for name, row in games.rows.items()} if self.copy else games.rows.copy()
        if games.has_text:
            observation[TEXT] = games.batch.text(0)
        if self.render_mode == "human":
            self.render()
        return observation
