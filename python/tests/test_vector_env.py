"""`luckstone.VectorEnv`, against gymnasium's own vector of `luckstone.Env`."""

import copy
import os
import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import luckstone

GAMES = 19
ARGUMENTS = {
    "observations": ("glyphs", "blstats", "message", "chars_crop", "action_mask", "text"),
    "actions": "hjklyubnse>#\r\x1b",
    "character": "@",
    "max_steps": 25,
    "depth": 22,
}


def play(env, steps, seed=0):
    """Each step's results, with the games reset by hand if they must be."""
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        yield (result := copy.deepcopy(env.step(rng.integers(env.single_action_space.n, size=env.num_envs))))
        if env.metadata["autoreset_mode"] is AutoresetMode.DISABLED and (over := result[2] | result[3]).any():
            env.reset(options={"reset_mask": over})


def begun(**arguments):
    env = luckstone.VectorEnv(GAMES, **ARGUMENTS | arguments)
    env.reset(seed=3)
    return env


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_plays_as_single_games_would(mode):
    ours = luckstone.VectorEnv(GAMES, autoreset_mode=mode, **ARGUMENTS)
    singles = SyncVectorEnv([lambda: luckstone.Env(**ARGUMENTS)] * GAMES, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (singles.observation_space, singles.action_space)
    assert data_equivalence(ours.reset(seed=3)[0], singles.reset(seed=3)[0])
    deaths = 0
    for (*results, infos), (*wanted, wanted_infos) in zip(play(ours, 60), play(singles, 60), strict=True):
        assert data_equivalence(results, wanted)
        for index in np.flatnonzero(results[2] | results[3]):
            assert (
                infos.get("final_info", infos)["cause"][index]
                == wanted_infos.get("final_info", wanted_infos)["cause"][index]
            )
            if mode is AutoresetMode.SAME_STEP:
                assert data_equivalence(infos["final_obs"][index], wanted_infos["final_obs"][index])
        deaths += results[2].sum()
    assert deaths and results[0] in ours.observation_space


def test_the_number_of_threads_changes_nothing():
    alone, *others = ([result[:4] for result in play(begun(threads=threads), 60)] for threads in (1, 2, 7))
    assert all(data_equivalence(alone, other) for other in others)


def test_observations_are_written_in_place():
    env = gymnasium.make_vec("Luckstone-v0", num_envs=4)
    first = env.reset(seed=0)[0]["blstats"]
    assert env.step([ord("s")] * 4)[0]["blstats"] is first
    assert first.flags.c_contiguous and not first.flags.writeable and first[:, 20].max() == 2


@pytest.mark.parametrize("how", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_has_the_same_future(how):
    env = begun()
    list(play(env, 25))
    assert data_equivalence(*([result[:4] for result in play(each, 40, seed=1)] for each in (how(env), env)))


def test_one_game_can_take_anothers_snapshot():
    env = begun()
    env.step([env.actions.index(b"#")] * GAMES)
    observation = env.restore(5, env.snapshot(0))
    assert observation["text"][5] == observation["text"][0] != observation["text"][1]
    assert env.prompt(5).kind == "line"
    with pytest.raises(IndexError, match="index"):
        env.snapshot(GAMES)


@pytest.mark.parametrize("actions", [[0] * (GAMES - 1), [0] * (GAMES - 1) + [99], [0.0] * GAMES, [[0]] * GAMES, None])
def test_bad_actions_move_no_game(actions):
    env = begun()
    with pytest.raises(ValueError, match="actions"):
        env.step(actions)
    assert data_equivalence(next(play(env, 1))[:4], next(play(begun(), 1))[:4])


@pytest.mark.parametrize("name", ["num_envs", "threads", "autoreset_mode"])
@pytest.mark.parametrize("value", [0, 10**9, "many"])
def test_a_bad_argument_is_named(name, value):
    with pytest.raises((TypeError, ValueError), match=name):
        luckstone.VectorEnv(**{"num_envs": 2, name: value})


def test_other_threads_run_while_it_steps():
    env, may_run, ran = luckstone.VectorEnv(64), threading.Event(), []
    env.reset(seed=0)
    interval = sys.getswitchinterval()
    # Python itself now hands the GIL to no one.
    sys.setswitchinterval(1000)
    try:
        other = threading.Thread(target=lambda: ran.append(may_run.wait()))
        other.start()
        may_run.set()
        assert any(env.step([ord("s")] * 64) and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_goes_on_after_a_fork():
    env = begun(threads=2)
    if not (child := os.fork()):
        os._exit(next(play(env, 1))[0]["blstats"][0, 12])
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == ARGUMENTS["depth"]
