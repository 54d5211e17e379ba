"""NLE's tasks: what each rewards, and when it ends."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from luckstone.nle._pynethack import constants, glyphs, tables
from luckstone.nle.env.base import _FRUGAL_HOOKS, _USUAL_KEYS, NLE, Observation, frugal
from luckstone.nle.nethack import actions
from luckstone.nle.nethack.nethack import NETHACKOPTIONS, Observations

TASK_ACTIONS = (
    actions.MiscAction.MORE,
    *actions.CompassDirection,
    *actions.CompassDirectionLonger,
    *actions.MiscDirection,
    actions.Command.KICK,
    actions.Command.EAT,
    actions.Command.SEARCH,
)

_CHALLENGE_KEYS = (*(key for key in _USUAL_KEYS if key != "screen_descriptions"), "misc")
# Places in `internal`.
_ON_STAIRS_DOWN, _NUTRITION = 4, 7
# How many times `penalty_step` is charged, after so many steps in which no turn has passed.
_PENALTIES: dict[str, Callable[[int], int]] = {
    "constant": lambda frozen: min(frozen, 1),
    "exp": lambda frozen: 1 << frozen,
    "square": lambda frozen: frozen * frozen,
    "linear": lambda frozen: frozen,
    "always": lambda frozen: 1,
}


class NetHackScore(NLE):
    """The score gained, less a penalty for steps that pass no time and one for each turn."""

    def __init__(
        self,
        *args: Any,
        penalty_mode: str = "constant",
        penalty_step: float = -0.01,
        penalty_time: float = -0.0,
        **kwargs: Any,
    ) -> None:
        self.penalty_mode, self.penalty_step, self.penalty_time = penalty_mode, penalty_step, penalty_time
        self._frozen_steps = 0
        kwargs.setdefault("actions", TASK_ACTIONS)
        super().__init__(*args, **kwargs)

    def _reads_only_figures(self) -> bool:
        return super()._reads_only_figures() and getattr(self._get_time_penalty, "__func__", None) in _FRUGAL_HOOKS

    @frugal
    def _get_time_penalty(self, last_observation: Observations, observation: Observations) -> float:
        blstats, time = self._blstats_index, constants.NLE_BL_TIME
        turns: int = observation[blstats].item(time) - last_observation[blstats].item(time)
        self._frozen_steps = 0 if turns else self._frozen_steps + 1
        if self.penalty_mode not in _PENALTIES:
            raise ValueError(f"Unknown penalty_mode '{self.penalty_mode}'")
        return _PENALTIES[self.penalty_mode](self._frozen_steps) * self.penalty_step + turns * self.penalty_time

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        gain = self._gain(last_observation, observation, self._blstats_index, constants.NLE_BL_SCORE)
        return gain + self._get_time_penalty(last_observation, observation)

    def _while_playing(self, gain: float, before: Observations, after: Observations) -> float:
        return gain + self._get_time_penalty(before, after) if self.nethack.in_normal_game() else 0.0


class NetHackStaircase(NetHackScore):
    """1 for reaching the stairs down, which ends the episode."""

    class StepStatus(enum.IntEnum):
        ABORTED = -1
        RUNNING = 0
        DEATH = 1
        TASK_SUCCESSFUL = 2

    def _has_succeeded(self, observation: Observations) -> bool:
        return bool(observation[self._internal_index].item(_ON_STAIRS_DOWN))

    def _is_episode_end(self, observation: Observations) -> Any:
        return self.StepStatus.TASK_SUCCESSFUL if self._has_succeeded(observation) else self.StepStatus.RUNNING

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        has_succeeded = end_status == self.StepStatus.TASK_SUCCESSFUL
        return float(has_succeeded) + self._get_time_penalty(last_observation, observation)

    def _around_hero(self, observation: Observations) -> NDArray[Any]:
        x, y = observation[self._blstats_index][:2]
        return observation[self._glyph_index][max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2]


class NetHackStaircasePet(NetHackStaircase):
    """The same, with a pet beside the hero."""

    def _has_succeeded(self, observation: Observations) -> bool:
        return super()._has_succeeded(observation) and bool(np.any(glyphs.glyph_is_pet(self._around_hero(observation))))


class NetHackOracle(NetHackStaircase):
    """1 for coming beside the Oracle."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = [tables.permonst(species).mname for species in range(constants.NUMMONS)]
        self.oracle_glyph = constants.GLYPH_MON_OFF + names.index("Oracle")

    def _has_succeeded(self, observation: Observations) -> bool:
        return self.oracle_glyph in self._around_hero(observation)


class NetHackGold(NetHackScore):
    """The gold gained. Only gold is picked up, unless `options` are given."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if kwargs.get("options") is None:
            others = [option for option in NETHACKOPTIONS if not option.startswith("pickup_types")]
            kwargs["options"] = [*others, "pickup_types:$"]
        super().__init__(*args, **kwargs)

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        gain = self._gain(last_observation, observation, self._blstats_index, constants.NLE_BL_GOLD)
        return self._while_playing(gain, last_observation, observation)


class NetHackEat(NetHackScore):
    """The nutrition gained."""

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        gain = max(0.0, self._gain(last_observation, observation, self._internal_index, _NUTRITION))
        return self._while_playing(gain, last_observation, observation)


class NetHackScout(NetHackScore):
    """The squares uncovered."""

    def reset(self, *args: Any, **kwargs: Any) -> tuple[Observation, dict[str, Any]]:
        self.dungeon_explored: dict[tuple[int, int], int] = {}
        return super().reset(*args, **kwargs)

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        if not self.nethack.in_normal_game():
            return 0.0
        blstats = observation[self._blstats_index]
        level = blstats.item(constants.NLE_BL_DNUM), blstats.item(constants.NLE_BL_DLEVEL)
        known = int(np.count_nonzero(observation[self._glyph_index] != constants.GLYPH_CMAP_OFF))
        gain, self.dungeon_explored[level] = known - self.dungeon_explored.get(level, 0), known
        return self._while_playing(gain, last_observation, observation)


class NetHackChallenge(NetHackScore):
    """The whole game: every key, any role, nothing skipped and no seeding."""

    def __init__(
        self,
        *args: Any,
        character: str = "@",
        allow_all_yn_questions: bool = True,
        allow_all_modes: bool = True,
        penalty_mode: str = "constant",
        penalty_step: float = -0.0,
        penalty_time: float = -0.0,
        max_episode_steps: float = 1e6,
        observation_keys: Iterable[str] = _CHALLENGE_KEYS,
        no_progress_timeout: int = 10_000,
        **kwargs: Any,
    ) -> None:
        kwargs.update(
            actions=actions.ACTIONS,
            character=character,
            allow_all_yn_questions=allow_all_yn_questions,
            allow_all_modes=allow_all_modes,
            penalty_mode=penalty_mode,
            penalty_step=penalty_step,
            penalty_time=penalty_time,
            max_episode_steps=max_episode_steps,
            observation_keys=observation_keys,
            wizard=False,
        )
        super().__init__(*args, **kwargs)
        self.no_progress_timeout = no_progress_timeout
        for method in ("set_initial_seeds", "set_current_seeds", "get_current_seeds"):
            setattr(self.nethack, method, _refuse_seeds)

    def reset(self, *args: Any, **kwargs: Any) -> tuple[Observation, dict[str, Any]]:
        self._turns: int | None = None
        self._no_progress_count = 0
        return super().reset(*args, **kwargs)

    def seed(
        self, core: int | None = None, disp: int | None = None, reseed: bool = True, lgen: int | None = None
    ) -> NoReturn:
        raise RuntimeError("NetHackChallenge doesn't allow seed changes")

    def _check_abort(self, observation: Observations) -> bool:
        """Each call in which no turn has passed counts, and a step makes two."""
        turn = observation[self._blstats_index].item(constants.NLE_BL_TIME)
        self._no_progress_count = self._no_progress_count + 1 if turn == self._turns else 0
        self._turns = turn
        return super()._check_abort(observation) or self._no_progress_count >= self.no_progress_timeout


def _refuse_seeds(*args: Any, **kwargs: Any) -> NoReturn:
    raise RuntimeError("Should not try changing seeds")
