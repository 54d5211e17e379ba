"""Standing in for `nle` under its own name."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from luckstone.nle.env import register_ids

_MIRROR = "luckstone.nle"
_SHIM = str(Path(__file__).parents[1] / "_shim")


def install() -> None:
    """Makes `import nle` and NLE's gymnasium ids give the mirror, here and in processes that this one starts.

    Call it before importing whatever uses `nle`: a module that already has the original keeps it.
    """
    for name in [name for name in sys.modules if _is_within("nle", name)]:
        del sys.modules[name]
    for name in [name for name in sys.modules if _is_within(_MIRROR, name)]:
        sys.modules["nle" + name.removeprefix(_MIRROR)] = sys.modules[name]
    register_ids(replace=True)
    sys.path[:] = [_SHIM, *(entry for entry in sys.path if entry != _SHIM)]
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join([_SHIM, *(entry for entry in inherited if entry not in ("", _SHIM))])


def _is_within(package: str, name: str) -> bool:
    return name == package or name.startswith(package + ".")
