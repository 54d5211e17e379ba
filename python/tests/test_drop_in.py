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
THEIR_FILES = ("envs", "nethack", "profile", "system", "tiles")
# These need NetHack's own random stream, or its artwork.
LEFT_OUT = ("seed_lgen", "seeds_with_lgen", "deterministic_moon", "hero_pixel", "tile_setup_repo", "tileset_too_small")


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_workers_get_the_mirror_too():
    Path("workers.py").write_text(WORKERS)
    assert python("workers.py").split() == ["luckstone.nle.env.tasks"] * 2 + ["luckstone.nle.nethack.nethack"]


def test_the_readmes_example_runs():
    example = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "README.md").read_text(), re.DOTALL)[1]
    assert python("-c", example + "print(observation['glyphs'].shape)") == "(21, 79)\n"


def test_the_originals_own_tests_pass():
    if not (nle := importlib.util.find_spec("nle")):
        pytest.skip("they come with nle")
    for name in THEIR_FILES:
        shutil.copy(Path(nle.origin).parent / "tests" / f"test_{name}.py", ".")
    Path("conftest.py").write_text(INSTALL)
    wanted = " and ".join(f"not {name}" for name in LEFT_OUT)
    assert int(re.search(r"(\d+) passed", python("-m", "pytest", "-q", "--benchmark-disable", "-k", wanted))[1]) >= 165
