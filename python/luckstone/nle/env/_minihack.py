"""MiniHack hands over its levels by a shell script that rebuilds NetHack's data files. Here they are read in memory."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from luckstone import _core

if TYPE_CHECKING:
    from luckstone.nle.env.base import NLE

_HANDOVER = "_patch_nhdat"


def adapt(subclass: type[NLE]) -> None:
    """Replaces the handover in MiniHack's base class, which is known by the names beside it, so that forks work too."""
    names = vars(sys.modules[subclass.__module__]) if subclass.__module__ in sys.modules else {}
    if _HANDOVER not in vars(subclass) or not {"PATCH_SCRIPT", "PATH_DAT_DIR"} <= names.keys():
        return

    def hand_over(self: NLE, des_file: str | os.PathLike[str]) -> None:
        """Takes a level's text, or the path of a `.des` file, which may be one of MiniHack's own."""
        if isinstance(des_file, os.PathLike) or isinstance(des_file, str) and des_file.endswith(".des"):
            path = _find(Path(des_file), Path(names["PATH_DAT_DIR"]))
            self.nethack._set_level(_core.read_level(path), str(path))
        elif isinstance(des_file, str):
            self.nethack._set_level(des_file, "des_file")
        else:
            raise TypeError(f"des_file must be a level's text or the path of a .des file, not {des_file!r}.")

    setattr(subclass, _HANDOVER, hand_over)


def _find(path: Path, shipped: Path) -> Path:
    for candidate in (path, shipped / path):
        if candidate.exists():
            return candidate
    raise FileNotFoundError(f"There is no level file {str(path)!r}, here or among MiniHack's own in {shipped}.")
