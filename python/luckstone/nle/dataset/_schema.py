"""The tables of the index, which are NLE's, so that each reads the other's databases."""

from luckstone.nle.dataset._xlog import XLOGFILE_COLUMNS

_LOGGED = ", ".join(f"{name} {'TEXT' if kind is str else 'INTEGER'}" for name, kind in XLOGFILE_COLUMNS)

TABLES = {
    "meta": "ctime REAL, mtime REAL",
    "ttyrecs": "path TEXT, part INTEGER, size INTEGER, mtime REAL, gameid INTEGER, PRIMARY KEY (gameid, part, path)",
    "games": f"gameid INTEGER PRIMARY KEY, {_LOGGED}",
    "datasets": "gameid INTEGER, dataset_name TEXT, PRIMARY KEY (dataset_name, gameid)",
    "roots": "dataset_name TEXT PRIMARY KEY, root TEXT, ttyrec_version INTEGER",
}
