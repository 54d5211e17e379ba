"""The gymnasium environment that every task builds on, with the hooks and private names that NLE's clients use."""

from __future__ import annotations

import enum
import os
import random
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from luckstone.nle._pynethack.constants import NLE_BL_SCORE, game_end_types
from luckstone.nle.env import _minihack
from luckstone.nle.env._spaces import NLE_SPACE_ITEMS
from luckstone.nle.nethack.actions import USEFUL_ACTIONS, Command
from luckstone.nle.nethack.nethack import (
    DUNGEON_SHAPE,
    TILE_RENDER_SHAPE,
    TTYREC_VERSION,
    Nethack,
    Observations,
    tty_render,
)

__all__ = ["DUNGEON_SHAPE", "FULL_ACTIONS", "NLE", "NLE_SPACE_ITEMS", "SKIP_EXCEPTIONS"]

Observation = dict[str, NDArray[Any]]
_Hook = TypeVar("_Hook", bound=Callable[..., Any])

DEFAULT_MSG_PAD, DEFAULT_INV_PAD, DEFAULT_INVSTR_PAD = 256, 55, 80
ASCII_SPACE, ASCII_y, ASCII_n, ASCII_ESC = b" yn\x1b"
FULL_ACTIONS = USEFUL_ACTIONS
# A one-key question that has one of these is left for the agent to answer.
SKIP_EXCEPTIONS = (b"eat", b"attack", b"direction?", b"pray")

_USUAL_KEYS = (
    "glyphs", "chars", "colors", "specials", "blstats", "message", "inv_glyphs", "inv_strs", "inv_letters",
    "inv_oclasses", "screen_descriptions", "tty_chars", "tty_colors", "tty_cursor",
)  # fmt: skip
_ALWAYS_OBSERVED = ("glyphs", "blstats", "message", "program_state", "internal")
# Places in `internal`, and in `program_state`.
_IN_QUESTION, _IN_LINE, _AT_MORE = 1, 2, 3
_IS_OVER, _IN_PLAY = 0, 3
_MOST_OPENING_KEYS = 1000
_ASCENDED = game_end_types.ASCENDED.value

_FRUGAL_HOOKS: set[Callable[..., Any]] = set()


def frugal(hook: _Hook) -> _Hook:
    """Marks a hook that reads only `blstats` and `internal` of the last observation, so the rest need no copy."""
    _FRUGAL_HOOKS.add(hook)
    return hook


class NLE(gymnasium.Env[Observation, int]):
    """NetHack, rewarded by the score gained. An action is an index into `actions`.

    The arrays of an observation are written over by the next step.
    """

    metadata = {"render_modes": ["human", "ansi", "full", "pixel"], "render_fps": 42}

    class StepStatus(enum.IntEnum):
        """`DEATH` is any end of the game, even ascension."""

        ABORTED = -1
        RUNNING = 0
        DEATH = 1

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        _minihack.adapt(cls)

    def __init__(
        self,
        save_ttyrec_every: int = 0,
        savedir: str | None = None,
        character: str = "mon-hum-neu-mal",
        max_episode_steps: float = 5000,
        observation_keys: Iterable[str] = _USUAL_KEYS,
        actions: Sequence[int] | None = None,
        options: Iterable[str] | None = None,
        wizard: bool = False,
        allow_all_yn_questions: bool = False,
        allow_all_modes: bool = False,
        spawn_monsters: bool = True,
        render_mode: str | None = "human",
        fix_moon_phase: bool = False,
    ) -> None:
        self.character, self.render_mode = character, render_mode
        self.savedir = _make_savedir(savedir) if save_ttyrec_every and savedir is not None else None
        self.actions = FULL_ACTIONS if actions is None else actions
        self.last_observation: Observations = ()
        self._named: tuple[Observations | None, Observation] = None, {}
        self._max_episode_steps, self._save_ttyrec_every = max_episode_steps, save_ttyrec_every
        self._allow_all_yn_questions, self._allow_all_modes = allow_all_yn_questions, allow_all_modes
        self._episode, self._steps = -1, 0

        asked = self._original_observation_keys = tuple(observation_keys)
        keys = self._observation_keys = [*asked, *(key for key in _ALWAYS_OBSERVED if key not in asked)]
        self._original_indices = tuple(range(len(asked)))
        self._glyph_index, self._blstats_index = keys.index("glyphs"), keys.index("blstats")
        self._message_index, self._internal_index = keys.index("message"), keys.index("internal")
        self._program_state_index = keys.index("program_state")

        self.nethack = Nethack(
            observation_keys=keys,
            options=options,
            playername=f"Agent-{character}",
            ttyrec=None,
            scoreprefix=os.path.join(self.savedir, f"nle.{os.getpid()}.") if self.savedir else "",
            wizard=wizard,
            spawn_monsters=spawn_monsters,
            fix_moon_phase=fix_moon_phase,
        )
        spaces = dict(NLE_SPACE_ITEMS)
        space: gymnasium.Space[Any] = gymnasium.spaces.Dict({key: spaces[key] for key in asked})
        self.observation_space = space
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))  # type: ignore[assignment]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. As in NLE, `seed` does not seed it: call `seed` first for that."""
        super().reset(seed=seed)
        self._episode, self._steps = self._episode + 1, 0
        if self.savedir:
            path = os.path.join(self.savedir, f"nle.{os.getpid()}.{self._episode}.ttyrec{TTYREC_VERSION}.bz2")
            self.nethack._record_to(None if self._episode % self._save_ttyrec_every else path)
        self.last_observation = self.nethack.reset(options=options)
        for _ in range(_MOST_OPENING_KEYS):
            if self._in_moveloop(self.last_observation):
                end_status = self._get_end_status(self.last_observation, False)
                return self._get_observation(self.last_observation), self._get_information(end_status)
            self.last_observation, _ = self.nethack.step(ASCII_SPACE)
        raise RuntimeError(f"The game had not begun after {_MOST_OPENING_KEYS} keys.")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = self._keep_last_observation()
        observation, done = self.nethack.step(self.actions[action])
        truncated = self._check_abort(observation)
        if not self._allow_all_modes or observation[self._program_state_index].item(_IS_OVER):
            observation, done = self._perform_known_steps(observation, done, exceptions=True)
        self._steps += 1
        self.last_observation = observation
        end_status = self._get_end_status(observation, done)
        reward = float(self._reward_fn(before, action, observation, end_status))
        if end_status and not done:
            self._quit_game(observation, done)
            done = True
        return self._get_observation(observation), reward, done, truncated, self._get_information(end_status)

    def seed(
        self, core: int | None = None, disp: int | None = None, reseed: bool = False, lgen: int | None = None
    ) -> tuple[int, int, bool, int | None]:
        """Seeds the next game only, and returns the seeds. `lgen` fixes the levels whatever is played."""
        entropy = random.SystemRandom()
        core, disp = (entropy.randrange(sys.maxsize) if seed is None else seed for seed in (core, disp))
        self.nethack.set_initial_seeds(core, disp, reseed, lgen)
        return core, disp, reseed, lgen

    def get_seeds(self) -> tuple[int, int, bool, int | None]:
        return self.nethack.get_current_seeds()

    def __getstate__(self) -> tuple[dict[str, Any], int]:
        return vars(self), os.getpid()

    def __setstate__(self, pickled: tuple[dict[str, Any], int]) -> None:
        """Recordings are named for their process, so only a copy in another one records its later episodes."""
        state, process = pickled
        vars(self).update(state)
        if process == os.getpid():
            self.savedir = None
        elif self.savedir:
            self.nethack._log_to(os.path.join(_make_savedir(self.savedir), f"nle.{os.getpid()}.xlogfile"))

    def close(self) -> None:
        self.nethack.close()

    def print_action_meanings(self) -> None:
        for index, action in enumerate(self.actions):
            print(index, action)

    def render(self) -> Any:
        seen = dict(zip(self._observation_keys, self.last_observation, strict=True))
        if self.render_mode == "human":
            print(tty_render(seen["tty_chars"], seen["tty_colors"], seen["tty_cursor"]))
        elif self.render_mode == "full":
            print(_text(seen["message"]))
            for letter, name in zip(seen.get("inv_letters", ()), seen.get("inv_strs", ()), strict=False):
                if letter:
                    print(chr(letter), _text(name))
            print(tty_render(seen["chars"], seen["colors"]))
        elif self.render_mode == "ansi":
            return "\n".join(row.tobytes().decode() for row in seen["chars"])
        elif self.render_mode == "pixel":
            self.nethack.setup_tiles()
            self.nethack.draw_frame(frame := np.empty(TILE_RENDER_SHAPE, np.uint8))
            return frame
        else:
            raise NotImplementedError(f"There is no render mode {self.render_mode!r}.")
        return None

    def _keep_last_observation(self) -> Observations:
        """A copy of all that the reward may read of it. Most of an observation's bytes are in arrays that none does."""
        if not self._reads_only_figures():
            return tuple(array.copy() for array in self.last_observation)
        kept = list(self.last_observation)
        if kept:
            blstats, internal = self._blstats_index, self._internal_index
            kept[blstats], kept[internal] = kept[blstats].copy(), kept[internal].copy()
        return tuple(kept)

    def _reads_only_figures(self) -> bool:
        return getattr(self._reward_fn, "__func__", None) in _FRUGAL_HOOKS

    def _get_observation(self, observation: Observations) -> Observation:
        """The game gives the same tuple at every step, and copying a dictionary is faster than making one."""
        if observation is not self._named[0]:
            arrays = map(observation.__getitem__, self._original_indices)
            self._named = observation, dict(zip(self._original_observation_keys, arrays, strict=False))
        return self._named[1].copy()

    def _get_end_status(self, observation: Observations, done: bool) -> Any:
        status = self.StepStatus.ABORTED if self._check_abort(observation) else self._is_episode_end(observation)
        return status if not done and type(status) is self.StepStatus else self.StepStatus(done or status)

    def _get_information(self, end_status: Any) -> dict[str, Any]:
        return {"end_status": end_status, "is_ascended": self.nethack._fate() == _ASCENDED}

    def _in_moveloop(self, observation: Observations) -> bool:
        return bool(observation[self._program_state_index][_IN_PLAY])

    def _check_abort(self, observation: Observations) -> bool:
        return self._steps >= self._max_episode_steps

    def _is_episode_end(self, observation: Observations) -> Any:
        """A task ends the episode by returning another status."""
        return self.StepStatus.RUNNING

    @frugal
    def _reward_fn(
        self, last_observation: Observations, action: int, observation: Observations, end_status: Any
    ) -> float:
        return self._gain(last_observation, observation, self._blstats_index, NLE_BL_SCORE)

    def _gain(self, before: Observations, after: Observations, array: int, figure: int) -> float:
        """Nothing once the game is over, when the figures are zero."""
        if not self.nethack._is_in_play():
            return 0.0
        return float(after[array].item(figure) - before[array].item(figure))

    def _perform_known_steps(
        self, observation: Observations, done: bool, exceptions: bool = True
    ) -> tuple[Observations, bool]:
        """Reads through pages and backs out of questions. With `exceptions`, some questions are left open."""
        while not done:
            waiting = observation[self._internal_index].tolist()
            if waiting[_AT_MORE] or waiting[_IN_LINE]:
                observation, done = self.nethack.step(ASCII_SPACE if waiting[_AT_MORE] else ASCII_ESC)
            elif waiting[_IN_QUESTION] and not (exceptions and self._is_for_the_agent(observation)):
                return self.nethack.step(ASCII_ESC)
            else:
                break
        return observation, done

    def _is_for_the_agent(self, observation: Observations) -> bool:
        question = observation[self._message_index].tobytes()
        return self._allow_all_yn_questions or any(word in question for word in SKIP_EXCEPTIONS)

    def _quit_game(self, observation: Observations, done: bool) -> None:
        observation, done = self._perform_known_steps(observation, done, exceptions=False)
        for key in (Command.QUIT, ASCII_y):
            if not done:
                observation, done = self.nethack.step(key)
        if not self._perform_known_steps(observation, done, exceptions=False)[1]:
            warnings.warn("The game did not end when it was quit.", stacklevel=2)


def _make_savedir(savedir: str) -> str:
    """An empty name asks for a new folder under `nle_data`."""
    folder = os.path.abspath(savedir or "nle_data")
    os.makedirs(folder, exist_ok=True)
    return folder if savedir else tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S_"), dir=folder)


def _text(array: NDArray[Any]) -> str:
    return array.tobytes().split(b"\0")[0].decode()
