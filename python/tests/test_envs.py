"""The gymnasium environments."""

import copy
import pickle
import random
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from luckstone.nle import nethack
from luckstone.nle.env import tasks


def seeded(task, seed=1, **arguments):
    env = task(fix_moon_phase=True, **arguments)
    env.seed(seed, seed)
    return env, env.reset()[0]


def type_keys(env, keys):
    return [env.step(env.actions.index(ord(key))) for key in keys]


def test_every_id_makes_an_environment_whose_observations_are_in_its_space():
    ids = [name for name in gymnasium.registry if name.startswith("luckstone/")]
    assert len(ids) == 9
    for name in ids:
        env = gymnasium.make(name)
        assert env.observation_space.contains(env.reset()[0])


@pytest.mark.parametrize(
    ("mode", "penalties"),
    [("constant", [1, 1, 1]), ("linear", [1, 2, 3]), ("square", [1, 4, 9]), ("exp", [2, 4, 8]), ("always", [1, 1, 1])],
)
def test_steps_that_pass_no_time_are_penalised(mode, penalties):
    env, _ = seeded(tasks.NetHackScore, penalty_mode=mode, penalty_step=-1)
    assert [-reward for _, reward, *_ in type_keys(env, "\r\r\r")] == penalties


def test_an_overridden_reward_is_given_a_true_copy_of_the_last_observation():
    class Restless(tasks.NetHackScore):
        def _reward_fn(self, last_observation, action, observation, end_status):
            return np.count_nonzero(last_observation[self._glyph_index] != observation[self._glyph_index])

    env, _ = seeded(Restless)
    assert sum(reward for _, reward, *_ in type_keys(env, "hjkl")) > 0


def test_the_scout_is_paid_for_each_square_once():
    env, seen = seeded(tasks.NetHackScout, penalty_step=0)
    earned = sum(reward for _, reward, *_ in type_keys(env, "HJKLHJKL"))
    assert earned == np.count_nonzero(seen["glyphs"] != nethack.GLYPH_CMAP_OFF)


def test_eating_and_gold_are_rewarded():
    for task, wish, keys in [(tasks.NetHackEat, "apple", "e{}"), (tasks.NetHackGold, "77 gold pieces", "d$,")]:
        env = task(wizard=True, actions=range(256), allow_all_modes=True, penalty_step=0, fix_moon_phase=True)
        env.seed(1, 1)
        seen, _ = env.reset(options={"wizkit_items": [f"uncursed {wish}"]})
        names = zip(seen["inv_letters"], seen["inv_strs"], strict=True)
        letter = next(chr(letter) for letter, name in names if wish.split()[-1].encode() in name.tobytes())
        assert (
            max(reward for _, reward, *_ in type_keys(env, "\x1b".join(["", keys.format(letter)[:2], keys[2:]]))) > 40
        )


def test_reaching_the_stairs_ends_the_episode_with_success():
    env, seen = seeded(tasks.NetHackStaircase, wizard=True, actions=range(256), allow_all_modes=True, penalty_step=0)
    for _, reward, terminated, _, info in (type_keys(env, key)[0] for key in "\x1b\x06\x1b\x14>.\x1b\x1b"):
        if terminated:
            assert (reward, info["end_status"]) == (1, env.StepStatus.TASK_SUCCESSFUL)
            return
    pytest.fail("the stairs were not reached")


def test_the_step_limit_aborts_the_game_and_the_log_has_it():
    env, _ = seeded(tasks.NetHackScore, max_episode_steps=3)
    *_, (seen, _, terminated, truncated, info) = type_keys(env, "sss")
    assert (terminated, truncated, info["end_status"], seen["blstats"].any()) == (True, False, -1, False)
    assert "death=quit" in Path(env.nethack._vardir, "xlogfile").read_text()


def test_the_map_can_be_rendered_as_text_and_as_pixels():
    env, seen = seeded(tasks.NetHackScore, render_mode="ansi")
    x, y = seen["blstats"][:2]
    assert env.render().splitlines()[y][x] == "@"
    env.render_mode = "pixel"
    squares = env.render().reshape(21, 16, 79, 16, 3).max(axis=(1, 3, 4))
    assert squares[y, x] == 255 and ((squares > 0) == (seen["chars"] != ord(" "))).all()


def test_the_originals_dataset_reads_back_what_was_played(tmp_path):
    dataset = pytest.importorskip("nle.dataset")
    env, seen = seeded(
        tasks.NetHackScore,
        save_ttyrec_every=1,
        savedir=str(tmp_path / "run"),
        max_episode_steps=40,
        allow_all_modes=True,
    )
    shown, keys = [], random.Random(1).choices("hjklHJKLs", k=40)
    for key in keys:
        shown.append({name: seen[name].copy() for name in ("tty_chars", "tty_colors", "tty_cursor")})
        type_keys(env, key)
    env.close()
    dataset.db.create(database := str(tmp_path / "games.db"))
    dataset.add_nledata_directory(str(tmp_path), "ours", database)
    batch = next(iter(dataset.TtyrecDataset("ours", batch_size=1, seq_length=60, dbfilename=database)))
    first = batch["keypresses"][0].tobytes().index("".join(keys).encode())
    for frame, screen in enumerate(shown, first):
        is_drawn = screen["tty_chars"] != ord(" ")
        np.testing.assert_array_equal(batch["tty_chars"][0, frame], screen["tty_chars"])
        np.testing.assert_array_equal(batch["tty_colors"][0, frame][is_drawn], screen["tty_colors"][is_drawn])
        np.testing.assert_array_equal(batch["tty_cursor"][0, frame], screen["tty_cursor"])


@pytest.mark.parametrize("how", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("name", ["NetHackScout-v0", "NetHackChallenge-v0"])
def test_a_copy_made_at_a_prompt_has_the_same_future(name, how):
    env = gymnasium.make(f"luckstone/{name}", character="val-hum-fem-law")
    env.reset()
    env.step(env.unwrapped.actions.index(nethack.Command.EAT))
    twin = how(env)
    for action in np.random.default_rng(0).integers(env.action_space.n, size=200):
        ours, theirs = env.step(action), twin.step(action)
        assert data_equivalence(ours, theirs) and not np.shares_memory(ours[0]["glyphs"], theirs[0]["glyphs"])
        if ours[2]:
            break


def test_a_game_can_be_copied_before_its_hero_is_chosen_and_leaves_the_recording_alone():
    game = nethack.Nethack(playername="Agent", ttyrec="game.ttyrec3.bz2")
    game.reset()
    game.step(ord("n"))
    twins = copy.copy(game), pickle.loads(pickle.dumps(game))
    for key in b"v\r\r\r\r\r y sss":
        seen = game.step(key)
        assert all(data_equivalence(twin.step(key), seen) for twin in twins)
    assert all(twin._ttyrec is None for twin in twins)


@pytest.mark.filterwarnings("ignore")
def test_gymnasiums_checks_pass_once_reset_seeds_the_game():
    class Seeded(tasks.NetHackScore):
        def reset(self, seed=None, options=None):
            gymnasium.Env.reset(self, seed=seed)
            self.seed(*self.np_random.integers(1 << 60, size=2).tolist())
            return copy.deepcopy(super().reset(options=options))

        def step(self, action):
            return copy.deepcopy(super().step(action))

    check_env(Seeded(fix_moon_phase=True), skip_render_check=True)
