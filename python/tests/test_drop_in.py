"""`install`, in processes of their own, since it takes over the name `nle`."""

import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INSTALL = "import luckstone.nle\nluckstone.nle.install()\n"
WORKERS = """
import multiprocessing, subprocess, sys

def whose():
    import gymnasium, nle.env.tasks
    env = gymnasium.make("NetHackScore-v0").unwrapped
    assert isinstance(env, nle.env.tasks.NetHackScore)
    return type(env).__module__

if __name__ == "__main__":
    import luckstone.nle
    luckstone.nle.install()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(whose(), pool.apply(whose), flush=True)
    subprocess.run([sys.executable, "-c", "from nle.nethack import Nethack; print(Nethack.__module__)"], check=True)
"""
ALIASES = """
import importlib, pkgutil, sys

assert "sqlite3" not in sys.modules
import nle
for module in pkgutil.walk_packages(nle.__path__, "nle."):
    assert importlib.import_module(module.name) is sys.modules["luckstone." + module.name]
    print(module.name)
"""
NOTHING_OF_THEIRS = """
def pytest_sessionfinish():
    import sys
    files = [str(getattr(module, "__file__", "")) for module in list(sys.modules.values())]
    assert [file for file in files if file.startswith({folder!r})] == []
"""
THEIR_TESTS, THEIR_BENCHMARKS = 211, 5
# These need NetHack's own random stream, or its artwork.
LEFT_OUT = ("seed_lgen", "seeds_with_lgen", "deterministic_moon", "hero_pixel", "tile_setup_repo", "tileset_too_small")


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_workers_get_the_mirror_too():
    Path("workers.py").write_text(WORKERS)
    assert python("workers.py").split() == ["luckstone.nle.env.tasks"] * 2 + ["luckstone.nle.nethack.nethack"]


def test_every_module_is_the_mirrors_own_under_either_name():
    assert {"nle._pyconverter", "nle.dataset.db", "nle.version"} < set(python("-c", INSTALL + ALIASES).split())


def test_the_readmes_example_runs():
    example = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "README.md").read_text(), re.DOTALL)[1]
    assert python("-c", example + "print(observation['glyphs'].shape)") == "(21, 79)\n"


def test_the_originals_own_tests_pass(monkeypatch):
    monkeypatch.delenv("CI", raising=False)  # Or it skips its benchmarks.
    if not (nle := importlib.util.find_spec("nle")):
        pytest.skip("they come with nle")
    pytest.importorskip("memory_profiler")
    folder = Path(nle.origin).parent
    shutil.copytree(folder / "tests", ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    Path("conftest.py").write_text(INSTALL + NOTHING_OF_THEIRS.format(folder=f"{folder}/"))
    wanted = " and ".join(f"not {name}" for name in LEFT_OUT)
    report = python("-m", "pytest", "-q", "--benchmark-disable", "-k", wanted)
    assert int(re.search(r"(\d+) passed", report)[1]) == THEIR_TESTS + THEIR_BENCHMARKS
