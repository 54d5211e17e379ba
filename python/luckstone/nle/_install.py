"""Standing in for `nle` under its own name."""

from __future__ import annotations

import importlib.util
import os
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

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
    sys.meta_path[:] = [_Aliases(), *(finder for finder in sys.meta_path if not isinstance(finder, _Aliases))]
    register_ids(replace=True)
    sys.path[:] = [_SHIM, *(entry for entry in sys.path if entry != _SHIM)]
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join([_SHIM, *(entry for entry in inherited if entry not in ("", _SHIM))])


class _Aliases(MetaPathFinder, Loader):
    """Makes the modules that are imported later, such as `nle.dataset`, the mirror's own and not copies."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        mirrored = importlib.util.find_spec(_mirrored(name)) if name.startswith("nle.") else None
        if mirrored is None:
            return None
        alias = ModuleSpec(name, self, origin=mirrored.origin)
        alias.submodule_search_locations = mirrored.submodule_search_locations
        return alias

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(_mirrored(module.__name__))

    def get_code(self, name: str) -> CodeType | None:
        """For `python -m nle.scripts.ttyplay`."""
        alias = self.find_spec(name)
        return SourceFileLoader(name, alias.origin).get_code(name) if alias and alias.origin else None


def _mirrored(name: str) -> str:
    return _MIRROR + name.removeprefix("nle")


def _is_within(package: str, name: str) -> bool:
    return name == package or name.startswith(package + ".")
