"""Many games as a gymnasium vector environment."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from luckstone._arguments import Arguments, checked_count, checked_seed, settled
from luckstone._core import Snapshot
from luckstone._env import Observation
from luckstone._games import RENDER_MODES, TEXT, Games, checked_render_mode, refuse_options
from luckstone._prompt import Prompt


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Games that step together, on all cores unless `threads` says otherwise, and with the GIL released.

    Each plays just as an `Env` with the same arguments would. Without `copy`, observations are the same read-only
    arrays each time.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 30, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        *,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = False,
        render_mode: str | None = None,
        **arguments: Unpack[Arguments],
    ) -> None:
        self.num_envs = checked_count("num_envs", num_envs)
        self.copy, self.render_mode = copy, checked_render_mode(render_mode)
        self.autoreset_mode = _checked_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        threads = _cores() if threads is None else checked_count("threads", threads)
        self._games = Games(settled(arguments), self.num_envs, threads)
        self._has_been_reset = False
        self.actions = bytes(self._games.arguments["actions"])
        """The key that each action types."""
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = _batched(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With one seed, game `i` gets `seed + i`. `options["reset_mask"]` picks the games to reset."""
        refuse_options(options, "reset_mask")
        batch = self._games.batch
        wanted = np.array((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        if wanted.shape != (self.num_envs,):
            raise ValueError(f"reset_mask: its shape is {wanted.shape}, for {self.num_envs} games")
        seeds = zip(self._seeds(seed), batch.next_seeds, wanted, strict=True)
        batch.next_seeds = used = [new if is_wanted and new is not None else old for new, old, is_wanted in seeds]
        if seed is not None:
            super().reset(seed=used[0])
        infos = self._infos(batch.reset(wanted.tolist()))
        self._has_been_reset = True
        return self._observation(self.copy), infos | {"seed": np.array(used, np.uint64) * wanted, "_seed": wanted}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """`infos` is empty unless an episode has ended. A bad action is refused before any game moves."""
        games, mode = self._games, self.autoreset_mode
        if not self._has_been_reset:
            raise RuntimeError("No episode is under way; call reset() first.")
        if mode is AutoresetMode.DISABLED and (idle := games.batch.first_idle()) is not None:
            raise RuntimeError(f"The episode of game {idle} is over; reset it with options={{'reset_mask': ...}}.")
        endings = games.batch.step(_checked_actions(actions))
        rewards, terminated, truncated = games.rewards.copy(), games.terminated.copy(), games.truncated.copy()
        if endings and mode is AutoresetMode.SAME_STEP:
            endings = [(index, {"final_obs": self._row(index), "final_info": info}) for index, info in endings]
            endings += games.batch.reset((terminated | truncated).tolist())
        return self._observation(self.copy), rewards, terminated, truncated, self._infos(endings)

    def prompt(self, index: int) -> Prompt | None:
        """One game's open question or menu."""
        return self._games.prompt(checked_count("index", index))

    def snapshot(self, index: int) -> Snapshot:
        return self._games.snapshot(checked_count("index", index))

    def restore(self, index: int, snapshot: Snapshot, *, seed: int | None = None) -> Observation:
        """Puts one game back to a snapshot, as `Env.restore` does. Returns the observations of all."""
        self._games.restore(checked_count("index", index), snapshot, seed)
        return self._observation(self.copy)

    def render(self) -> tuple[Any, ...]:
        return tuple(self._games.render(index, self.render_mode) for index in range(self.num_envs))

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            return [(checked_seed(seed) + index) % (1 << 64) for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"seed: there are {len(seed)} for {self.num_envs} games")
        return [None if each is None else checked_seed(each) for each in seed]

    def _observation(self, copy: bool) -> Observation:
        games = self._games
        observation: Observation = {name: array.copy() if copy else array for name, array in games.arrays.items()}
        return observation | {TEXT: tuple(games.batch.texts())} if games.has_text else observation

    def _row(self, index: int) -> Observation:
        games = self._games
        row: Observation = {name: array[index].copy() for name, array in games.arrays.items()}
        return row | {TEXT: games.batch.text(index)} if games.has_text else row

    def _infos(self, endings: list[tuple[int, dict[str, Any]]]) -> dict[str, Any]:
        infos: dict[str, Any] = {}
        for index, info in endings:
            report = info.get("final_info", info)
            if "error" in report:
                warnings.warn(f"Game {index} was truncated: {report['error']}", RuntimeWarning, stacklevel=3)
            else:
                report["seed"] = np.uint64(report["seed"])
            infos = self._add_info(infos, info, index)
        return infos


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _checked_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(each.value for each in AutoresetMode)
        raise ValueError(f"autoreset_mode: there is no {mode!r}; choose from {known}") from None


def _checked_actions(actions: ArrayLike) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.ndim != 1 or array.dtype.kind not in "iu":
        raise ValueError(f"actions: one whole number a game is needed, not {array.dtype} in the shape {array.shape}")
    return array.astype(np.int64, copy=False)


def _batched(space: gymnasium.spaces.Dict, count: int) -> gymnasium.spaces.Dict:
    """A batched `Box` keeps four arrays as large as the observations. These share one number instead."""

    def batched(single: gymnasium.Space[Any]) -> gymnasium.Space[Any]:
        if not isinstance(single, gymnasium.spaces.Box):
            return batch_space(single, count)
        box = batch_space(single, 1)
        vars(box)["_shape"] = shape = (count, *single.shape)
        for bound in ("low", "high", "bounded_below", "bounded_above"):
            setattr(box, bound, np.broadcast_to(getattr(box, bound), shape))
        return box

    return gymnasium.spaces.Dict({name: batched(single) for name, single in space.items()})
