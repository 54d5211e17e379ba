"""What `Env` and `VectorEnv` take. Types are checked here, and values by the game."""

from __future__ import annotations

import difflib
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict

from luckstone import _core, _font

_USUAL_OBSERVATIONS = ("glyphs", "chars", "colors", "blstats", "message", "inv_glyphs", "inv_letters", "inv_oclasses")
# NLE's, so that a policy carries over.
_BASE_OPTIONS = "name:Agent,autopickup,pickup_types:$?!/,mention_walls,nolegacy,showexp,showscore,time"
_KEYS = range(256)
_SEEDS = range(1 << 64)
_COUNTS = range(1 << 31)


class Arguments(TypedDict, total=False):
    """All are optional."""

    observations: Iterable[str]
    """Any of NLE's keys, `glyphs_crop`, `chars_crop`, `colors_crop`, `pixels`, `pixels_crop`, `action_mask`, `text`."""
    actions: str | Iterable[int]
    """The key that each action types. By default an action is itself a key, from 0 to 255."""
    task: str
    """What is rewarded: `score` (the default), `gold`, `depth` or `staircase`."""
    max_steps: int | None
    """After which an episode is truncated. By default there is no limit."""
    character: str
    """Such as `val-dwa`; what it leaves open is left to chance."""
    options: str | Iterable[str]
    """As in `NETHACKOPTIONS`."""
    packs: str | Iterable[str | os.PathLike[str]]
    """The names or folders of variants."""
    level: str | os.PathLike[str] | None
    """A `.des` file or its text, to start on."""
    kit: str | Iterable[str]
    """Items added to the role's own, worded as wishes."""
    depth: int
    """Where to start."""
    spawn_monsters: bool
    """Whether monsters appear as time passes."""
    crop: int | tuple[int, int]
    """The rows and columns around the hero that the cropped observations show."""


def settled(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Every argument, as plain data that needs no file."""
    for name in arguments.keys() - _READERS.keys():
        hints = [f"; did you mean {known!r}?" for known in difflib.get_close_matches(name, _READERS, n=1)]
        raise TypeError(f"There is no argument {name!r}{''.join(hints)}")
    return {name: _read(name, read, arguments.get(name, default)) for name, (default, read) in _READERS.items()}


def for_the_game(arguments: Mapping[str, Any]) -> dict[str, Any]:
    has_pixels = any(name.startswith("pixels") for name in arguments["observations"])
    tiles = _font.tiles().tobytes() if has_pixels else b""
    return {**arguments, "options": [_BASE_OPTIONS, *arguments["options"]], "tiles": tiles}


def checked_count(name: str, value: Any) -> int:
    count: int = _read(name, _count, value)
    return count


def checked_seed(seed: Any) -> int:
    checked: int = _read("seed", lambda value: _number(value, _SEEDS), seed)
    return checked


def _read(name: str, read: Callable[[Any], Any], value: Any) -> Any:
    try:
        return read(value)
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _number(value: Any, allowed: range) -> int:
    if (number := operator.index(value)) not in allowed:
        raise ValueError(f"{number} is {'negative' if number < 0 else f'more than {allowed[-1]}'}")
    return number


def _count(value: Any) -> int:
    return _number(value, _COUNTS)


def _text(value: Any) -> str:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str):
        raise TypeError(f"{value!r} is not a string")
    return text.encode().decode()


def _texts(value: Any) -> list[str]:
    return [_text(value)] if isinstance(value, str | os.PathLike) else [_text(each) for each in value]


def _observations(value: Any) -> list[str]:
    if not (names := list(dict.fromkeys(_texts(value)))):
        raise ValueError("there must be at least one")
    return names


def _keys(value: Any) -> list[int]:
    return [_number(ord(key) if isinstance(key, str) else key, _KEYS) for key in value]


def _level(value: Any) -> str | None:
    if value is None:
        return None
    text = _text(value)
    is_path = isinstance(value, os.PathLike) or not ("\n" in text or "\r" in text)
    return _core.read_level(text) if is_path else text


def _crop(value: Any) -> list[int]:
    sides = [_count(side) for side in (value if isinstance(value, Iterable) else (value, value))]
    if len(sides) != 2:
        raise ValueError(f"{value!r} is neither one number nor two")
    return sides


def _flag(value: Any) -> bool:
    if value not in (True, False):
        raise TypeError(f"{value!r} is neither True nor False")
    return bool(value)


# The default of each argument, and how it is read.
_READERS: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    "observations": (_USUAL_OBSERVATIONS, _observations),
    "actions": (_KEYS, _keys),
    "task": ("score", _text),
    "max_steps": (None, lambda value: None if value is None else _number(value, _SEEDS)),
    "character": ("mon-hum-neu-mal", _text),
    "options": ((), _texts),
    "packs": ((), _texts),
    "level": (None, _level),
    "kit": ((), _texts),
    "depth": (1, _count),
    "spawn_monsters": (True, _flag),
    "crop": (9, _crop),
}
