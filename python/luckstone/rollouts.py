"""Rollouts of a policy, collected on a Ray cluster."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from luckstone._arguments import Arguments, checked_count, checked_seed, settled
from luckstone._env import Env, Observation
from luckstone._vector_env import VectorEnv

try:
    import ray
    from ray import cloudpickle
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('luckstone.rollouts needs Ray: pip install "luckstone[ray]"', name=error.name) from error

__all__ = ["Ending", "Policy", "Rollouts", "collect"]

Policy = Callable[[Observation, np.random.Generator], ArrayLike]
"""From a batch of observations to an action for each. It must take all its randomness from the generator."""


class Ending(NamedTuple):
    """The last step of an episode, with the observation and `info` that an `Env` would give."""

    step: int
    game: int
    observation: Observation
    info: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Rollouts:
    """Arrays are indexed by step and then by game. A game starts anew in the step that ends its episode."""

    observations: dict[str, NDArray[Any]]
    """What each action was chosen from, and then one row more."""
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    endings: list[Ending]
    """In order of step, and then of game."""


def collect(
    policy: Policy,
    *,
    num_envs: int,
    steps: int,
    seed: int,
    batch_size: int = 64,
    retries: int = 3,
    **arguments: Unpack[Arguments],
) -> Rollouts:
    """Plays `steps` steps of `num_envs` games, of which game `i` is seeded with `seed + i`.

    Each batch of games is one task, with its own copy of the policy and its own generator, so the result is the same on
    any cluster. A batch whose worker dies is played again from its seed, up to `retries` times.
    """
    if not callable(policy):
        raise TypeError(f"policy: a {type(policy).__name__} cannot be called")
    games = range(_positive("num_envs", num_envs))
    batch_size, retries = _positive("batch_size", batch_size), checked_count("retries", retries)
    job = _Job(_pickled(policy), _positive("steps", steps), checked_seed(seed), settled(arguments))
    Env(**job.arguments)  # A bad argument is refused here, and not once by every worker.
    if not ray.is_initialized():
        raise RuntimeError("There is no cluster to collect on; call ray.init() first.")

    play = ray.remote(_play).options(max_retries=retries, retry_exceptions=False, scheduling_strategy="SPREAD")
    shared_job = ray.put(job)
    tasks = [play.remote(shared_job, games[first : first + batch_size]) for first in games[::batch_size]]
    try:
        return _joined(ray.get(tasks))
    except BaseException:
        # To cancel the task that has just failed races with Ray's own books, and aborts the process.
        _, unfinished = ray.wait(tasks, num_returns=len(tasks), timeout=0, fetch_local=False)
        for task in unfinished:
            ray.cancel(task)
        raise


@dataclass(frozen=True)
class _Job:
    pickled_policy: bytes
    """Left to itself, Ray would hand each worker the policy's arrays read-only."""
    steps: int
    seed: int
    arguments: dict[str, Any]


def _positive(name: str, value: int) -> int:
    if (count := checked_count(name, value)) == 0:
        raise ValueError(f"{name}: there must be at least one")
    return count


def _pickled(policy: Policy) -> bytes:
    try:
        return bytes(cloudpickle.dumps(policy))  # type: ignore[no-untyped-call]
    except Exception as error:
        raise TypeError(f"policy: it cannot be pickled: {error}") from error


def _play(job: _Job, games: range) -> Rollouts:
    policy: Policy = cloudpickle.loads(job.pickled_policy)
    rng = np.random.default_rng(np.random.SeedSequence(job.seed, spawn_key=[games.start]))
    env = VectorEnv(len(games), threads=1, autoreset_mode=AutoresetMode.SAME_STEP, **job.arguments)
    observation, _ = env.reset(seed=(job.seed + games.start) % (1 << 64))
    shape = (job.steps, len(games))
    played = Rollouts(
        observations={name: _rows_like(value, job.steps + 1) for name, value in observation.items()},
        actions=np.empty(shape, np.int64),
        rewards=np.empty(shape, np.float64),
        terminated=np.empty(shape, bool),
        truncated=np.empty(shape, bool),
        endings=[],
    )
    for step in range(job.steps):
        _record(played, step, observation)
        actions = policy(observation, rng)
        observation, played.rewards[step], played.terminated[step], played.truncated[step], infos = env.step(actions)
        played.actions[step] = actions
        for index in np.flatnonzero(played.terminated[step] | played.truncated[step]).tolist():
            info = _info_of(index, infos["final_info"])
            played.endings.append(Ending(step, games[index], infos["final_obs"][index], info))
    _record(played, job.steps, observation)
    return played


def _rows_like(value: NDArray[Any] | tuple[str, ...], count: int) -> NDArray[Any]:
    if isinstance(value, tuple):
        return np.empty((count, len(value)), object)
    return np.empty((count, *value.shape), value.dtype)


def _record(played: Rollouts, step: int, observation: Observation) -> None:
    for name, rows in played.observations.items():
        rows[step] = observation[name]


def _info_of(index: int, infos: Mapping[str, NDArray[Any]]) -> dict[str, Any]:
    """Gymnasium gives an array for each key, and under `_key` the games that have it."""
    return {key: values.item(index) for key, values in infos.items() if key[0] != "_" and infos[f"_{key}"][index]}


def _joined(batches: Sequence[Rollouts]) -> Rollouts:
    return Rollouts(
        observations={
            name: np.hstack([batch.observations[name] for batch in batches]) for name in batches[0].observations
        },
        actions=np.hstack([batch.actions for batch in batches]),
        rewards=np.hstack([batch.rewards for batch in batches]),
        terminated=np.hstack([batch.terminated for batch in batches]),
        truncated=np.hstack([batch.truncated for batch in batches]),
        endings=sorted((ending for batch in batches for ending in batch.endings), key=lambda ending: ending[:2]),
    )
