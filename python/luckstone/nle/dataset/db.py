"""The index of recordings: games, their files, and the named datasets that they belong to.

A function that is given no `conn` opens `ttyrecs.db` in the current folder.
"""

from __future__ import annotations

import contextlib
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from luckstone.nle.dataset._schema import TABLES

DB = "ttyrecs.db"
logger = logging.getLogger("db")

_Connection = sqlite3.Connection | None
_Row = tuple[Any, ...]


def exists(filename: str = DB) -> bool:
    return os.path.exists(filename)


def connect(filename: str = DB, new: bool = False, rw: bool | None = None, **kwargs: Any) -> sqlite3.Connection:
    """Read-only, unless `new` or `rw` is set. `kwargs` go to `sqlite3.connect`."""
    if bool(new) == exists(filename):
        # The type is NLE's, which its clients catch.
        raise AssertionError(f"'{filename}' exists already." if new else f"There is no '{filename}'; see db.create().")
    address = Path(filename).absolute().as_uri() + ("" if new or rw else "?mode=ro")
    connection: sqlite3.Connection = sqlite3.connect(address, uri=True, **kwargs)
    return connection


@contextlib.contextmanager
def db(
    conn: _Connection = None, filename: str = DB, new: bool = False, rw: bool | None = None, **kwargs: Any
) -> Iterator[sqlite3.Connection]:
    """Gives `conn`, or else a connection that is closed afterwards, without a commit."""
    with contextlib.nullcontext(conn) if conn else contextlib.closing(connect(filename, new, rw, **kwargs)) as opened:
        yield opened


def create(filename: str = DB) -> None:
    with db(filename=filename, new=True) as conn, conn:
        for table, columns in TABLES.items():
            conn.execute(f"CREATE TABLE {table} ({columns})")
        conn.execute("INSERT INTO meta VALUES (:now, :now)", {"now": time.time()})
    logger.info("Created '%s'.", filename)


def vacuum(conn: _Connection = None) -> None:
    with db(conn, rw=True) as conn:
        conn.execute("VACUUM")


def ls(conn: _Connection = None) -> Iterator[_Row]:
    """The row id and path of each recording."""
    return _rows(conn, "SELECT rowid, path FROM ttyrecs ORDER BY rowid")


def get_row(rowid: int | str = "1", conn: _Connection = None) -> _Row:
    """A recording's row id, path, part, size, time of change and game."""
    return _row(conn, f"Row {rowid} not found", "SELECT rowid, * FROM ttyrecs WHERE rowid = ?", rowid)


def get_meta(conn: _Connection = None) -> _Row:
    """When the database was made, and last changed."""
    return _row(conn, "The table meta is empty.", "SELECT * FROM meta")


def get_root(dataset_name: str, conn: _Connection = None) -> str:
    return str(_dataset(dataset_name, conn)[0])


def get_ttyrec_version(dataset_name: str, conn: _Connection = None) -> int:
    version: int = _dataset(dataset_name, conn)[1]
    return version


def get_most_recent_games(n: int = 1, conn: _Connection = None) -> list[int]:
    """The ids of the games that were added last, newest first."""
    return [row[0] for row in _rows(conn, "SELECT gameid FROM games ORDER BY gameid DESC LIMIT ?", n)]


def count_games(dataset_name: str, conn: _Connection = None) -> int:
    [(count,)] = _rows(conn, "SELECT COUNT(gameid) FROM datasets WHERE dataset_name = ?", dataset_name)
    return int(count)


def get_games(dataset_name: str, conn: _Connection = None) -> Iterator[_Row]:
    """The player, id, start and end of each game."""
    games = "games JOIN datasets USING (gameid) WHERE dataset_name = ? ORDER BY gameid"
    return _rows(conn, f"SELECT name, gameid, starttime, endtime FROM {games}", dataset_name)


def set_root(dataset_name: str, root: str) -> None:
    """Says where a dataset's folder has moved to."""
    with _changing(None, commit=True) as conn:
        _dataset(dataset_name, conn)
        conn.execute("UPDATE roots SET root = ? WHERE dataset_name = ?", (os.path.abspath(root), dataset_name))


def add_games(dataset_name: str, *gameids: int, conn: _Connection = None, commit: bool = True) -> None:
    with _changing(conn, commit) as conn:
        conn.executemany("INSERT INTO datasets VALUES (?, ?)", ((int(game), dataset_name) for game in gameids))


def drop_games(dataset_name: str, *gameids: int, conn: _Connection = None, commit: bool = True) -> None:
    """Takes games out of a dataset, but not out of the database."""
    with _changing(conn, commit) as conn:
        memberships = ((int(game), dataset_name) for game in gameids)
        conn.executemany("DELETE FROM datasets WHERE gameid = ? AND dataset_name = ?", memberships)


def delete_games_with_select(select: str, not_in: bool = False, conn: _Connection = None, commit: bool = True) -> None:
    """Takes the games whose ids a query gives, or with `not_in` all the others, out of the database."""
    with _changing(conn, commit) as conn:
        # Asked once, since the query may read a table that is about to change.
        conn.execute("DROP TABLE IF EXISTS temp.chosen")
        conn.execute(f"CREATE TEMP TABLE chosen AS {select}")
        for table in ("ttyrecs", "datasets", "games"):
            conn.execute(f"DELETE FROM {table} WHERE gameid {'NOT IN' if not_in else 'IN'} temp.chosen")


def create_dataset(
    dataset_name: str, root: str, ttyrec_version: int = 0, conn: _Connection = None, commit: bool = True
) -> None:
    with _changing(conn, commit) as conn:
        try:
            conn.execute("INSERT INTO roots VALUES (?, ?, ?)", (dataset_name, os.fspath(root), ttyrec_version))
        except sqlite3.IntegrityError:
            raise sqlite3.IntegrityError(f"There is a dataset named {dataset_name!r} already.") from None


def delete_dataset(dataset_name: str, conn: _Connection = None, commit: bool = True) -> None:
    """Its games stay in the database."""
    with _changing(conn, commit) as conn:
        for table in ("datasets", "roots"):
            conn.execute(f"DELETE FROM {table} WHERE dataset_name = ?", (dataset_name,))


@contextlib.contextmanager
def _changing(conn: _Connection, commit: bool) -> Iterator[sqlite3.Connection]:
    with db(conn, rw=True) as conn:
        yield conn
        conn.execute("UPDATE meta SET mtime = ?", (time.time(),))
        if commit:
            conn.commit()


def _rows(conn: _Connection, query: str, *arguments: object) -> Iterator[_Row]:
    with db(conn) as conn:
        yield from conn.execute(query, arguments)


def _row(conn: _Connection, complaint: str, query: str, *arguments: object) -> _Row:
    if not (rows := list(_rows(conn, query, *arguments))):
        raise ValueError(complaint)
    return rows[0]


def _dataset(name: str, conn: _Connection) -> _Row:
    query = "SELECT root, ttyrec_version FROM roots WHERE dataset_name = ?"
    return _row(conn, f"There is no dataset named {name!r}.", query, name)
