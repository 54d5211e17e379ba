"""The programs in `examples`, run at a small size. `test_rollouts.py` runs the one that needs a cluster."""

import importlib.util
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from PIL import Image

import luckstone

EXAMPLES = Path(__file__).parents[2] / "examples"

needs_the_extra = pytest.mark.skipif(
    not all(map(importlib.util.find_spec, ["matplotlib", "rich", "stable_baselines3", "tqdm"])),
    reason="needs luckstone[examples]",
)


def run(example, arguments):
    return subprocess.check_output([sys.executable, EXAMPLES / example, *arguments.split()], text=True)


def test_the_random_agent_passes_turns_and_a_seed_repeats_its_game():
    games = run("random_agent.py", "--games 4 --steps 1000 --seed 1").splitlines()
    keys, turns = np.array([re.search(r"(\d+) keys, (\d+) turns", game).groups() for game in games], int).T
    assert len(games) == 4 and keys.max() <= 1000 and turns.sum() > 50
    assert run("random_agent.py", "--games 1 --steps 1000 --seed 3").splitlines() == [games[2]]


def test_the_search_beats_random_play():
    output = run("search.py", "--games 24 --rounds 40 --plans 20")
    by_chance, by_search = map(int, re.findall(r"(\d+) points", output))
    assert by_search > 2 * by_chance and by_search > 30


@needs_the_extra
def test_ppo_learns_to_find_the_staircase():
    output = run("ppo.py", "--steps 30000 --plot curve.png")
    by_chance, learnt = map(float, re.findall(r"([\d.]+)%", output.splitlines()[-1]))
    assert by_chance < 20 and learnt > 90
    assert "/30,000" in output

    red, _, blue = np.moveaxis(np.array(Image.open("curve.png").convert("RGB"), int), -1, 0)
    rows, columns = np.nonzero(blue > red + 100)
    climb = rows[columns.argmin()] - rows[columns.argmax()]
    assert climb > len(red) / 2


@needs_the_extra
def test_the_adapter_tells_a_time_limit_from_an_ending(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    from sb3_adapter import Adapter

    arguments = {"level": EXAMPLES / "room.des", "task": "staircase", "actions": "hjklyubn", "max_steps": 6}
    adapter, single = Adapter(2, **arguments), luckstone.Env(**arguments)
    adapter.seed(7)
    assert data_equivalence({name: rows[1] for name, rows in adapter.reset().items()}, single.reset(seed=8)[0])
    endings = set()
    for actions in np.random.default_rng(0).integers(8, size=(1000, 2)):
        _, rewards, over, infos = adapter.step(actions)
        observation, reward, terminated, truncated, _ = single.step(actions[1])
        assert (rewards[1], over[1]) == (reward, terminated or truncated)
        if over[1]:
            assert data_equivalence(infos[1]["terminal_observation"], observation)
            assert infos[1]["TimeLimit.truncated"] == (not terminated)
            endings.add(terminated)
            single.reset()
    assert endings == {True, False}
    assert adapter.env_method("prompt") == [None, None]
