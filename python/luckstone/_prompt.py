"""What the game is asking, as data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple


class MenuLine(NamedTuple):
    """A title or a heading has no key."""

    text: str
    key: str | None
    is_picked: bool


@dataclass(frozen=True)
class Prompt:
    """An open question. Escape backs out of any."""

    kind: Literal["choice", "direction", "item", "line", "square", "menu", "more"]
    question: str
    keys: str = ""
    """Those on offer: of a choice, of the items that suit, or of a menu's entries."""
    default: str | None = None
    """What Enter answers to a choice."""
    typed: str = ""
    """The line so far."""
    cursor: tuple[int, int] | None = None
    """The square that would be picked, as x and y in `glyphs[y, x]`."""
    lines: tuple[MenuLine, ...] = ()
    """The menu's page."""
    picks: Literal["none", "one", "many"] = "none"
    page: int = 1
    pages: int = 1


def prompt_of(fields: dict[str, Any]) -> Prompt:
    lines = tuple(MenuLine(*line) for line in fields.pop("lines", ()))
    return Prompt(**fields, lines=lines)
