"""Adding a folder of recordings to the index, as a dataset. Either all of it is added, or none."""

from __future__ import annotations

import collections
import contextlib
import functools
import glob
import itertools
import os
import re
import sqlite3
import time
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from luckstone.nle.dataset import db
from luckstone.nle.dataset._altorg import (
    ALT_TIMEFMT,
    FIVE_MINS,
    Span,
    altorg_filename_to_timestamp,
    assign_ttyrecs_to_games,
    recordings_by_player,
)
from luckstone.nle.dataset._xlog import XLOGFILE_COLUMNS, Game, game_data_generator, xlogfile_gen_filter

__all__ = [
    "ALT_TIMEFMT",
    "FIVE_MINS",
    "XLOGFILE_COLUMNS",
    "add_altorg_directory",
    "add_nledata_directory",
    "altorg_filename_to_timestamp",
    "assign_ttyrecs_to_games",
    "game_data_generator",
    "ttyrec_data_generator",
    "xlogfile_gen_filter",
]

_UNRECORDED = "gameid NOT IN (SELECT gameid FROM ttyrecs)"
_GIVEN_UP_AT_ONCE = "turns <= 0 OR (turns <= 10 AND death IN ('escaped', 'quit'))"


def add_nledata_directory(path: str, name: str, filename: str = db.DB) -> None:
    """Adds the finished games that environments have recorded, each with a `savedir` directly inside `path`."""
    with _new_dataset(path, name, filename, ttyrec_version=0) as (conn, root):
        for log in sorted(root.glob("[!.]*/[!.]*.xlogfile"), key=str):
            if not (names := {file.name for file in log.parent.glob(glob.escape(log.stem) + ".*.ttyrec*.bz2")}):
                continue
            conn.execute("UPDATE roots SET ttyrec_version = ? WHERE dataset_name = ?", (_version(names, log), name))
            paths: list[str] = []
            recorded = functools.partial(xlogfile_gen_filter, ttyrecnames=names, ttyrecs=paths, ttydir=str(log.parent))
            gameids = _add_games(conn, name, game_data_generator(str(log), recorded))
            _add_recordings(conn, paths, gameids, root)


def add_altorg_directory(path: str, name: str, filename: str = db.DB) -> None:
    """Adds games from alt.org: `path` has `xlogfile.*`, `blacklist.txt`, and a folder of recordings for each player.

    Players get pseudonyms. Games without a recording, and those given up within ten turns, are left out.
    """
    with _new_dataset(path, name, filename, ttyrec_version=1) as (conn, root):
        for log in sorted(root.glob("xlogfile.*"), reverse=True):
            games = game_data_generator(str(log), separator=":" if log.suffix == ".txt" else "\t")
            print(f"Found {len(_add_games(conn, name, games))} games in '{log}'")
        spans: dict[str, list[Span]] = collections.defaultdict(list)
        for player, gameid, start, end in db.get_games(name, conn):
            spans[player.lower()].append((gameid, start, end))
        recordings = recordings_by_player(root)
        for number, (player, played) in enumerate(spans.items()):
            pairs = assign_ttyrecs_to_games(recordings.get(player, ()), played)
            _add_recordings(conn, (path for path, _ in pairs), (gameid for _, gameid in pairs), root)
            renamed = ((f"Player{number}", gameid) for gameid, _, _ in played)
            conn.executemany("UPDATE games SET name = ? WHERE gameid = ?", renamed)
        if spans:
            first = min(played[0][0] for played in spans.values())
            unwanted = f"SELECT gameid FROM games WHERE gameid >= {first} AND ({_UNRECORDED} OR {_GIVEN_UP_AT_ONCE})"
            db.delete_games_with_select(unwanted, conn=conn, commit=False)


def ttyrec_data_generator(
    ttyrecs: Iterable[str], gameids: Iterable[int], root: str
) -> Iterator[tuple[str, int, int, float, int]]:
    """Rows for the table `ttyrecs`. Neighbours of the same game are its parts."""
    for gameid, pairs in itertools.groupby(zip(ttyrecs, gameids, strict=False), key=lambda pair: pair[1]):
        for part, (path, _) in enumerate(pairs):
            status = os.stat(path)
            yield os.path.relpath(path, root), part, status.st_size, status.st_mtime, gameid


@contextlib.contextmanager
def _new_dataset(path: str, name: str, filename: str, ttyrec_version: int) -> Iterator[tuple[sqlite3.Connection, Path]]:
    root, started = Path(os.path.abspath(path)), time.monotonic()
    if not root.is_dir():
        raise FileNotFoundError(f"There is no folder '{path}'.")
    with db.db(filename=filename, rw=True) as conn:
        print(f"Adding dataset '{name}' ('{path}') to '{filename}'")
        with conn:
            db.create_dataset(name, str(root), ttyrec_version, conn, commit=False)
            yield conn, root
        db.vacuum(conn)
        games = db.count_games(name, conn)
    if not games:
        warnings.warn(f"No folder directly inside '{path}' has a recording of a finished game.", stacklevel=4)
    seconds, megabytes = time.monotonic() - started, os.path.getsize(filename) / 2**20
    print(f"Updated '{filename}' in {seconds:.2f} sec. Size: {megabytes:.2f} MB, Games: {games}")


def _add_games(conn: sqlite3.Connection, dataset_name: str, games: Iterable[Game]) -> list[int]:
    added = conn.executemany(f"INSERT INTO games VALUES (NULL{', ?' * len(XLOGFILE_COLUMNS)})", games).rowcount
    gameids = db.get_most_recent_games(added, conn)[::-1]
    db.add_games(dataset_name, *gameids, conn=conn, commit=False)
    return gameids


def _add_recordings(conn: sqlite3.Connection, paths: Iterable[str], gameids: Iterable[int], root: Path) -> None:
    conn.executemany("INSERT INTO ttyrecs VALUES (?, ?, ?, ?, ?)", ttyrec_data_generator(paths, gameids, str(root)))


def _version(names: Iterable[str], log: Path) -> int:
    """The N of `.ttyrecN.bz2`. The type of the errors is NLE's."""
    version, *others = {re.sub(r".*\.ttyrec|\.bz2$", "", name) for name in names}
    if others:
        raise AssertionError(f"Cannot add ttyrecs with different versions: see those beside '{log}'.")
    if not version.isdecimal():
        raise AssertionError(f"Ttyrec version (* in ttyrec*.bz2) must be > 1 for NLE data: see those beside '{log}'.")
    return int(version)
