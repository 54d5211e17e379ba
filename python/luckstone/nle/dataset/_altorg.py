"""Which game a recording from alt.org belongs to, told by its player and the time in its name."""

from __future__ import annotations

import collections
import datetime
import os
import re
from collections.abc import Iterable
from pathlib import Path

Span = tuple[int, int, int]
"""A game's id, start and end."""

FIVE_MINS = 5 * 60
"""How long before its game a recording may start."""
ALT_TIMEFMT = re.compile(r"(.*\.\d\d)_(\d\d)_(\d\d.*)")

_SUFFIX = ".ttyrec.bz2"


def recordings_by_player(root: Path) -> dict[str, list[str]]:
    """All but those in `blacklist.txt`, by the player's name in lower case."""
    blacklist = root / "blacklist.txt"
    lines = blacklist.read_text("utf-8-sig", "replace").splitlines() if blacklist.exists() else []
    barred = {root / line.strip() for line in lines}
    recordings = collections.defaultdict(list)
    for path in sorted(root.glob(f"[!.]*/[!.]*{_SUFFIX}")):
        if path not in barred:
            recordings[path.parent.name.lower()].append(str(path))
    return recordings


def altorg_filename_to_timestamp(filename: str) -> float:
    """When a recording such as `2019-07-25.22:03:29.ttyrec.bz2` began, or -1. Underscores may stand for the colons."""
    written = ALT_TIMEFMT.sub(r"\1:\2:\3", os.path.basename(filename).removesuffix(_SUFFIX))
    try:
        return datetime.datetime.fromisoformat(written).replace(tzinfo=datetime.UTC).timestamp()
    except ValueError:
        print(f"Skipping: {filename!r}")
        return -1


def assign_ttyrecs_to_games(ttyrecs: Iterable[str], games: Iterable[Span]) -> list[tuple[str, int]]:
    """Pairs one player's recordings, oldest first, with the first game that had not ended when each began.

    One from well before that game gets its id negated, which keeps it in the database but out of the dataset.
    """
    unfinished = collections.deque(sorted(games, key=lambda game: game[1]))
    pairs = []
    for began, path in sorted((altorg_filename_to_timestamp(path), path) for path in ttyrecs):
        while unfinished and unfinished[0][2] < began:
            unfinished.popleft()
        if unfinished:
            gameid, start, _ = unfinished[0]
            pairs.append((path, gameid if began >= start - FIVE_MINS else -gameid))
    # To NLE, -1 means no game.
    return [(path, gameid) for path, gameid in pairs if gameid != -1]
