"""Reading xlogfiles, which have a line of `key=value` fields for each game."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable, Container, Iterable, Iterator

Game = tuple[int | str, ...]

_FIELDS = """version points deathdnum deathlev maxlvl hp maxhp deaths deathdate birthdate uid role race gender align
    name death conduct turns achieve realtime starttime endtime gender0 align0 flags""".split()
_TEXTS = "version role race gender align name death conduct achieve gender0 align0 flags".split()
_MISSING = "-1"
_NUMBERS = range(-(2**63), 2**63)

XLOGFILE_COLUMNS: list[tuple[str, type[int] | type[str]]] = [(key, str if key in _TEXTS else int) for key in _FIELDS]


def game_data_generator(
    xlogfile: str, filter: Callable[[Iterable[bytes]], Iterable[bytes]] = iter, separator: str = "\t"
) -> Iterator[Game]:
    """The `XLOGFILE_COLUMNS` of each line that `filter` lets through."""
    with open(xlogfile, "rb") as log:
        for line in filter(line.removeprefix(codecs.BOM_UTF8) for line in log if line.strip()):
            fields = _fields(line, separator)
            if "while" in fields:
                fields["death"] = f"{fields.get('death', _MISSING)} while {fields['while']}"
            yield tuple(_value(xlogfile, key, kind, fields.get(key, _MISSING)) for key, kind in XLOGFILE_COLUMNS)


def xlogfile_gen_filter(
    gen: Iterable[bytes], ttyrecnames: Container[str], ttyrecs: list[str], ttydir: str
) -> Iterator[bytes]:
    """The lines of the games that were recorded in one of `ttyrecnames`. Their paths are added to `ttyrecs`."""
    for line in gen:
        if (name := _fields(line, "\t").get("ttyrecname", "")) in ttyrecnames:
            ttyrecs.append(os.path.join(ttydir, name))
            yield line


def _fields(line: bytes, separator: str) -> dict[str, str]:
    pairs = (field.partition("=") for field in line.decode("latin-1").strip().split(separator))
    return {key: value for key, _, value in pairs}


def _value(xlogfile: str, key: str, kind: type[int] | type[str], text: str) -> int | str:
    try:
        if kind is str or int(text) in _NUMBERS:
            return kind(text)
    except ValueError:
        pass
    raise ValueError(f"{xlogfile}: {key} must be a whole number of 64 bits, not {text[:40]!r}.")
