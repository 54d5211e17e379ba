"""MiniHack on the mirror, in processes of their own, since `install` takes over the name `nle`."""

import importlib.util
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from test_drop_in import INSTALL, python

MINIHACK = importlib.util.find_spec("minihack")
CASES = Path(__file__).with_name("minihack_cases")
pytestmark = pytest.mark.skipif(not MINIHACK, reason="minihack is not installed")


def passes(folder, *arguments):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    Path("conftest.py").write_text(INSTALL)
    return int(re.search(r"(\d+) passed", python("-m", "pytest", "-q", "-W", "ignore", *arguments))[1])


def test_every_id_runs_and_each_family_is_won():
    assert passes(CASES, "interface.py", "solutions.py") >= 175


def test_minihacks_own_tests_pass():
    # Its tests of seeds expect the three of an older NLE, and fail on 1.3.0 too. The rest are sampled, for time.
    wanted = "(Subprocess or Reward or Room-Monster-5x5 or WoD-Easy-Full) and not seed_rollout"
    assert passes(Path(MINIHACK.origin).with_name("tests"), "-k", wanted) >= 25


def test_what_is_shown_on_a_walk_is_what_the_original_shows():
    if not importlib.util.find_spec("nle"):
        pytest.skip("nle is not installed")
    walks = (CASES / "walks.py").read_text()
    python("-c", walks, "theirs.npy")
    python("-c", INSTALL + walks, "ours.npy")
    np.testing.assert_array_equal(np.load("ours.npy"), np.load("theirs.npy"))


def test_the_manuals_example_runs():
    manual = (Path(__file__).parents[2] / "docs" / "nle.md").read_text().partition("## MiniHack")[2]
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    assert python("-c", example + "print(observation['glyphs_crop'].shape)") == "(9, 9)\n"
