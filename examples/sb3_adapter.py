"""A `luckstone.VectorEnv` as the `VecEnv` of Stable-Baselines3, which is older than gymnasium's vectors."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvObs, VecEnvStepReturn

import luckstone


class Adapter(VecEnv):
    def __init__(self, num_envs: int, **arguments: Unpack[luckstone.Arguments]) -> None:
        # The learner reads an observation after the next step, so it needs a copy.
        self.games = luckstone.VectorEnv(num_envs, autoreset_mode="SameStep", copy=True, **arguments)
        super().__init__(num_envs, self.games.single_observation_space, self.games.single_action_space)

    def reset(self) -> VecEnvObs:
        observations, _ = self.games.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, endings = self.games.step(self.actions)
        over = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in over]
        for game in np.flatnonzero(over):
            infos[game] = {
                "terminal_observation": endings["final_obs"][game],
                "TimeLimit.truncated": truncated[game] and not terminated[game],
            }
        return observations, rewards, over, infos

    def close(self) -> None:
        self.games.close()

    # The rest of the interface reaches for single environments. Here the one vector answers for each of its games.

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self.games, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """For the methods that take a game's index: `prompt`, `snapshot` and `restore`."""
        return [getattr(self.games, method_name)(game, *args, **kwargs) for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
