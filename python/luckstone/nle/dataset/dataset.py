"""A dataset of the index, as batches for training."""

from __future__ import annotations

import functools
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor

import numpy as np

from luckstone.nle.dataset import db
from luckstone.nle.dataset._batches import Batch, Lane, Mapper, batches, convert_frames

__all__ = ["TtyrecDataset", "convert_frames"]

_SECONDS_FOR_A_BATCH = 60


class TtyrecDataset:
    """Yields dicts of arrays whose shapes start with `[batch_size, seq_length]`. The arrays are reused.

    The games are `gameids`, or else all of the dataset's that the query `subselect_sql` gives. They are dealt out to
    the rows of the batch; a row that runs out is padded with zeros, or starts over if `loop_forever` is set. Rows are
    filled in parallel on a `threadpool`.
    """

    def __init__(
        self,
        dataset_name: str,
        batch_size: int = 128,
        seq_length: int = 32,
        rows: int = 24,
        cols: int = 80,
        dbfilename: str = db.DB,
        threadpool: Executor | None = None,
        gameids: Iterable[int] | None = None,
        shuffle: bool = True,
        loop_forever: bool = False,
        subselect_sql: str | None = None,
        subselect_sql_args: Sequence[object] | None = None,
    ) -> None:
        self.batch_size, self.seq_length, self.rows, self.cols = batch_size, seq_length, rows, cols
        self.dbfilename, self.subselect_sql = dbfilename, subselect_sql
        self.shuffle, self.loop_forever = shuffle, loop_forever
        self._threadpool = threadpool

        self._chosen = "JOIN datasets USING (gameid) WHERE dataset_name = ?"
        self._sql_args: tuple[object, ...] = (dataset_name,)
        if subselect_sql:
            self._chosen += f" AND gameid IN ({subselect_sql})"
            self._sql_args += tuple(subselect_sql_args or ())

        self._games: dict[int, list[tuple[int, str]]] = {}
        with db.db(filename=dbfilename) as conn:
            self._rootpath = db.get_root(dataset_name, conn)
            self._ttyrec_version = db.get_ttyrec_version(dataset_name, conn)
            query = f"SELECT gameid, part, path FROM ttyrecs {self._chosen} ORDER BY gameid, part, path"
            for gameid, part, path in conn.execute(query, self._sql_args):
                self._games.setdefault(gameid, []).append((part, path))
        self._gameids = list(self._games if gameids is None else gameids)
        self._meta: dict[int, list[sqlite3.Row]] | None = None

    def __iter__(self) -> Iterator[Batch]:
        gameids = list(self._gameids)
        if self.shuffle:
            np.random.shuffle(gameids)
        return self._batches(gameids, self.batch_size, self.seq_length, self.loop_forever)

    def get_ttyrecs(self, gameids: Sequence[int], chunk_size: int | None = None) -> list[Batch]:
        """The whole of these games, a row each, in batches of their own."""
        chunks = self._batches(gameids, len(gameids), chunk_size or self.seq_length, loops=False)
        return [{key: array.copy() for key, array in chunk.items()} for chunk in chunks]

    def get_ttyrec(self, gameid: int, chunk_size: int | None = None) -> list[Batch]:
        return self.get_ttyrecs([gameid], chunk_size)

    def get_paths(self, gameid: int) -> list[str]:
        """The parts of a game, relative to the dataset's root."""
        return [path for _, path in self._games.get(gameid, ())]

    def get_meta(self, gameid: int) -> sqlite3.Row | None:
        """What the xlogfile says of a game."""
        if self._meta is None:
            self.populate_metadata()
        return self._meta[gameid][0] if self._meta and gameid in self._meta else None

    def get_meta_columns(self) -> list[str]:
        if self._meta is None:
            self.populate_metadata()
        return self._meta_cols

    def populate_metadata(self) -> None:
        with db.db(filename=self.dbfilename) as conn:
            conn.row_factory = sqlite3.Row
            games = conn.execute(f"SELECT games.* FROM games {self._chosen} ORDER BY gameid", self._sql_args)
            self._meta_cols = [column[0] for column in games.description]
            self._meta = {game["gameid"]: [game] for game in games}

    def _batches(self, gameids: Sequence[int], width: int, length: int, loops: bool) -> Iterator[Batch]:
        if min(width, length) < 1:
            raise ValueError(f"A batch needs at least one game and one sample, not {width} and {length}.")
        if len(gameids) < width:
            # The type is NLE's, which its clients catch.
            raise AssertionError(f"Not enough ttyrecs to fill a batch! It takes {width}, and there are {len(gameids)}.")
        if strangers := [gameid for gameid in gameids if gameid not in self._games]:
            raise ValueError(f"The dataset has no recording of game {strangers[0]}.")
        lanes = [Lane(gameids[row::width], self._full_paths, loops) for row in range(width)]
        mapper: Mapper = map
        if self._threadpool:
            mapper = functools.partial(self._threadpool.map, timeout=_SECONDS_FOR_A_BATCH)
        return batches(lanes, length, self.rows, self.cols, self._ttyrec_version, mapper)

    def _full_paths(self, gameid: int) -> list[str]:
        return [os.path.join(self._rootpath, path) for path in self.get_paths(gameid)]
