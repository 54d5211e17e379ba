"""Every id, every observation, and the ways of handing over a level."""

import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from minihack import LevelGenerator
from minihack.base import MINIHACK_SPACE_FUNCS, NLE_SPACE_ITEMS

# Custom ids need a level, Boxoban's are a download, and the crossings fail in MiniGrid before they reach the game.
IDS = [
    name
    for name in gymnasium.registry
    if name.startswith("MiniHack") and not any(word in name for word in ("Custom", "Boxoban", "CrossingS"))
]
# MiniHack takes these from what NLE observes by default.
HIDDEN = ("internal", "program_state", "misc")
KEYS = [*(key for key, _ in NLE_SPACE_ITEMS if key not in HIDDEN), *MINIHACK_SPACE_FUNCS]


def custom(des_file):
    return gymnasium.make("MiniHack-Navigation-Custom-v0", des_file=des_file).unwrapped


def hall(width):
    return LevelGenerator(w=width, h=1).get_des()


def floor_in(env):
    return int((env.reset()[0]["chars"] != ord(" ")).sum())


@pytest.mark.parametrize("name", IDS)
def test_an_id_makes_resets_and_steps(name):
    if "MultiRoom" in name:
        pytest.importorskip("minigrid")
    env = gymnasium.make(name, disable_env_checker=True)
    seen, _ = env.reset()
    x, y = seen["blstats"][:2]
    assert seen["chars"][y, x] == ord("@") == seen["chars_crop"][4, 4]
    assert env.observation_space.contains(env.step(0)[0])


def test_every_observation_has_its_shape():
    # MiniHack pads the text of a cropped description as well, whatever the game.
    keys = [key for key in [*KEYS, "pixel"] if key != "screen_descriptions_crop"]
    env = gymnasium.make("MiniHack-Room-5x5-v0", observation_keys=keys)
    seen, _ = env.reset()
    assert set(seen) == set(keys) and env.observation_space.contains(seen)
    assert seen["pixel_crop"][64:80, 64:80].any() and seen["tty_chars_crop"][4, 4] == ord("@")


def test_a_level_is_text_or_a_file_and_can_be_updated():
    Path("mine.des").write_bytes(hall(7).replace("\n", "\r\n").encode("utf-8-sig"))
    env = custom(hall(5))
    assert floor_in(env) == 5
    for level, floor in (("mine.des", 7), (hall(9), 9), (Path("mine.des"), 7), ("chest.des", 25)):
        env.update(level)
        assert floor_in(env) == floor
    assert "_vardir" not in vars(env.nethack)


@pytest.mark.parametrize(
    ("level", "error", "cause"),
    [
        ('LEVEL: "mylevel"\nMONSTER: "jakal", random', ValueError, "des_file line 2.*jackal"),
        ("", ValueError, "no MAZE or LEVEL"),
        ("missing.des", FileNotFoundError, "missing.des"),
        (None, TypeError, "des_file"),
    ],
)
def test_a_bad_level_is_refused_and_the_last_one_kept(level, error, cause):
    env = custom(hall(5))
    with pytest.raises(error, match=cause):
        env.update(level)
    assert floor_in(env) == 5


def test_a_list_of_seeds_limits_the_levels():
    env = gymnasium.make("MiniHack-MazeWalk-Mapped-9x9-v0", seeds=[1, 2])
    assert len({env.reset()[0]["glyphs"].tobytes() for _ in range(40)}) == 2


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_its_game_and_its_level(clone):
    env = custom(hall(9))
    env.reset()
    twin = clone(env)
    np.testing.assert_equal(twin.step(1), env.step(1))
    assert floor_in(twin) == 9


def test_a_worker_gets_its_levels():
    envs = gymnasium.make_vec("minihack:MiniHack-Room-5x5-v0", 1, "async", {"context": "spawn"})
    assert (envs.reset()[0]["chars"] != ord(" ")).sum() == 25
    assert type(envs.get_attr("nethack")[0]).__module__.startswith("luckstone")
    envs.close()
