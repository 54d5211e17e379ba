"""`luckstone.Env`."""

import copy
import pickle
import random
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import luckstone
from luckstone.nle import nethack

EVERYTHING = (
    *nethack.OBSERVATION_DESC, "glyphs_crop", "chars_crop", "colors_crop", "pixels", "pixels_crop", "action_mask",
    "text",
)  # fmt: skip
SEEN = ("glyphs", "blstats", "message", "tty_chars", "inv_strs", "action_mask", "text")
ROOM = """MAZE: "room", ' '
GEOMETRY: center, center
MAP
.....
.....
.....
ENDMAP
REGION: (0,0,4,2), lit, "ordinary"
BRANCH: (0,1,0,1), (0,0,0,0)
STAIR: (4,1), down
"""
ESCAPE = "\x1b"


def begun(seed=1, **arguments):
    env = luckstone.Env(**{"observations": SEEN} | arguments)
    return env, env.reset(seed=seed)[0]


def in_room(extra="", **arguments):
    return begun(level=ROOM + extra, options="pettype:none", spawn_monsters=False, **arguments)


def typed(env, keys):
    return [env.step(env.actions.index(ord(key))) for key in keys][-1]


def wander(env, steps, seed=0):
    rng, results = random.Random(seed), []
    while len(results) < steps and not (results and results[-1][2]):
        results.append(env.step(ord(rng.choice("hjklyubnhjkls,ie\x1b\r"))))
    return results


def text_of(array):
    return array.tobytes().rstrip(b"\0").decode()


@pytest.mark.filterwarnings("error")
def test_gymnasiums_checks_pass():
    check_env(gymnasium.make("Luckstone-v0", observations=EVERYTHING).unwrapped)


def test_the_manuals_example_runs(capsys):
    example = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/env.md").read_text(), re.DOTALL)[1]
    exec(example, {})
    assert f"# {capsys.readouterr().out}" in example


def test_a_seed_fixes_the_game_and_those_after_it():
    def games(seed):
        env, first = begun(seed, character="@")
        return first, wander(env, 200), env.reset(), wander(env, 50)

    assert data_equivalence(games(7), games(7))
    assert not data_equivalence(games(7)[0], games(8)[0])


def test_an_unseeded_game_tells_its_seed():
    env = luckstone.Env()
    observation, info = env.reset()
    assert info["seed"] != luckstone.Env().reset()[1]["seed"]
    assert data_equivalence(observation, env.reset(seed=info["seed"])[0])


def test_the_moon_comes_from_the_seed():
    env = luckstone.Env()
    moons = ["Full moon" in text_of(env.reset(seed=seed)[0]["message"]) for seed in range(400)]
    assert 25 < sum(moons) < 75


def test_death_terminates_and_keeps_the_statistics():
    env, _ = in_room("MONSTER: ('H', \"minotaur\"), (1,1), hostile\n", kit="500 gold pieces")
    while not (last := env.step(ord("s")))[2]:
        pass
    observation, _, _, truncated, info = last
    assert not truncated and info["cause"] == "killed by a minotaur" and not info["is_success"]
    assert observation["blstats"][[nethack.NLE_BL_HP, nethack.NLE_BL_GOLD]].tolist() == [0, 500]
    assert observation["blstats"][nethack.NLE_BL_TIME] == info["turns"]
    assert "You die" in text_of(observation["message"]) and "minotaur: 1 east" in observation["text"]
    assert env.prompt is None
    with pytest.raises(RuntimeError, match="reset"):
        env.step(ord("s"))


def test_the_step_limit_truncates_on_the_last_step():
    env, _ = begun(max_steps=3)
    assert [env.step(ord("s"))[2:4] for _ in range(3)] == [(False, False), (False, False), (False, True)]


@pytest.mark.parametrize(
    ("task", "keys", "rewards"),
    [
        ("staircase", "llll", [0, 0, 0, 1]),
        ("gold", "ll", [0, 30]),
        ("score", "ll", [0, 30]),
        ("depth", "llll>", [0] * 4 + [1]),
    ],
)
def test_each_task_rewards_its_own_gain(task, keys, rewards):
    env, _ = in_room("GOLD: 30, (2,1)\n", task=task, actions="hjkl>")
    steps = [typed(env, key) for key in keys]
    assert [step[1] for step in steps] == rewards
    assert steps[-1][2] == steps[-1][4].get("is_success", False) == (task == "staircase")


@pytest.mark.parametrize("keys", ["", "e", "i", "#pr", ";ll", "D", "20", "E-Elb", "F"])
@pytest.mark.parametrize("how", ["restore", "deepcopy", "pickle", "pickled snapshot"])
def test_a_copy_has_the_same_future(keys, how):
    env, _ = begun()
    wander(env, 45)
    observation = typed(env, ESCAPE * 2 + keys)[0]
    if how in ("deepcopy", "pickle"):
        twin = copy.deepcopy(env) if how == "deepcopy" else pickle.loads(pickle.dumps(env))
    else:
        twin, snapshot = luckstone.Env(observations=SEEN), env.snapshot()
        restored = twin.restore(snapshot if how == "restore" else pickle.loads(pickle.dumps(snapshot)))
        assert data_equivalence(restored, observation)
    assert twin.prompt == env.prompt
    assert data_equivalence(wander(twin, 150), wander(env, 150))
    if how in ("deepcopy", "pickle"):
        assert data_equivalence(twin.reset(), env.reset())


@pytest.mark.parametrize("keys", ["s", "\x04"])
def test_a_seed_gives_a_snapshot_another_future_that_can_be_copied_too(keys):
    env, _ = begun()
    typed(env, keys)
    snapshot = env.snapshot()

    def future(seed):
        env.restore(snapshot, seed=seed)
        twin = pickle.loads(pickle.dumps(env))
        assert data_equivalence(steps := wander(env, 100), wander(twin, 100))
        return steps

    assert data_equivalence(future(1), future(1))
    assert not data_equivalence(future(1), future(2))


def test_a_damaged_snapshot_is_refused():
    data = bytes(begun()[0].snapshot())
    for damaged in (b"", data[:-200], data[:500] + bytes(100) + data[600:]):
        with pytest.raises(ValueError, match="snapshot"):
            luckstone.Snapshot(damaged)


def test_prompts_are_data_and_the_mask_has_their_answers():
    def after(keys):
        env, _ = in_room(character="val")
        mask = typed(env, keys)[0]["action_mask"]
        return env.prompt, set(map(chr, np.flatnonzero(mask)))

    prompt, keys = after("s")
    assert prompt is None and {"h", "e", "#"} <= keys and not {"S", "\x17", ESCAPE, "%"} & keys
    prompt, keys = after("e")
    assert (prompt.kind, prompt.keys, keys) == ("item", "d", {"d", "?", "*", ESCAPE})
    prompt, keys = after("#pray\r")
    assert (prompt.kind, prompt.keys, prompt.default, keys) == ("choice", "yn", "n", {"y", "n", "\r", ESCAPE})
    prompt, keys = after("\x04")
    assert (prompt.question, prompt.kind, keys) == ("In what direction?", "direction", {*"hjklyubn.<>", ESCAPE})
    prompt, _ = after("E-Elb")
    assert (prompt.kind, prompt.typed) == ("line", "Elb")
    assert after(";l")[0].cursor[0] + 1 == after(";ll")[0].cursor[0]
    prompt, keys = after("Da\rb")
    assert (prompt.kind, prompt.picks) == ("menu", "many") and {"a", "b", "\r"} <= keys and "z" not in keys
    assert [line.key for line in prompt.lines if line.is_picked] == ["b"]
    assert any("long sword" in line.text for line in prompt.lines)


def test_a_step_reads_through_more_and_keeps_what_was_said():
    things = "".join(f"OBJECT: ('(', \"{name}\"), (1,1)\n" for name in ("pick-axe", "tin opener"))
    env, _ = in_room(things)
    message = text_of(typed(env, "l")[0]["message"])
    assert "pick-axe" in message and "tin opener" in message and env.prompt is None


def test_a_question_that_no_action_answers_is_dropped():
    env, _ = in_room(actions="e#\x04l", character="val")
    for key, kind in (("e", None), ("#", None), ("\x04", "direction")):
        typed(env, key)
        assert (env.prompt and env.prompt.kind) == kind


def test_crops_and_pixels_show_the_map():
    env, _ = begun(observations=EVERYTHING, crop=(41, 7))
    for observation, *_ in wander(env, 80):
        x, y = observation["blstats"][:2]
        for name, blank in (("glyphs", nethack.GLYPH_CMAP_OFF), ("chars", ord(" ")), ("colors", 0)):
            padded = np.pad(observation[name], ((20, 20), (3, 3)), constant_values=blank)
            assert np.array_equal(observation[f"{name}_crop"], padded[y : y + 41, x : x + 7])
        inked = observation["pixels"].reshape(21, 16, 79, 16, 3).any(axis=(1, 3, 4))
        assert np.array_equal(inked, observation["chars"] != ord(" "))
    padded = np.pad(observation["pixels"], ((320, 320), (48, 48), (0, 0)))
    assert np.array_equal(observation["pixels_crop"], padded[16 * y : 16 * (y + 41), 16 * x : 16 * (x + 7)])


def test_the_text_tells_what_is_where():
    env, observation = in_room("OBJECT: ('%', \"apple\"), (2,0)\n", character="val")
    for phrase in (
        "welcome to NetHack",
        "HP:",
        "apple: 1 north, 2 east",
        "staircase down: 4 east",
        "a - ",
        "\n@...>\n",
    ):
        assert phrase in observation["text"]
    assert "What do you want to eat?" in typed(env, "e")[0]["text"]


def test_a_kit_is_added_known_and_worn():
    _, plain = begun(character="wiz")
    _, observation = begun(character="wiz", kit=["blessed +3 speed boots", "wand of death (0:7)"])
    names = [text_of(name) for name in observation["inv_strs"]]
    assert "a blessed +3 pair of speed boots (being worn)" in names and any("wand of death (0:7)" in it for it in names)
    assert plain["blstats"][nethack.NLE_BL_AC] - observation["blstats"][nethack.NLE_BL_AC] == 4


@pytest.mark.parametrize("depth", [2, 12, 25, 30, 44])
def test_a_game_starts_at_its_depth(depth):
    for seed in range(8):
        env, observation = begun(seed, depth=depth)
        assert observation["blstats"][nethack.NLE_BL_DEPTH] == depth
    assert typed(env, "<")[0]["blstats"][nethack.NLE_BL_DEPTH] == depth - 1


def test_a_pack_brings_its_items():
    assert "assault rifle" in begun(packs="slashem", kit="assault rifle")[1]["text"]


def test_a_level_file_reads_however_it_was_saved(tmp_path):
    (tmp_path / "room.des").write_bytes(b"\xef\xbb\xbf" + ROOM.replace("\n", "\r\n").encode())
    assert data_equivalence(begun(level=tmp_path / "room.des")[1], begun(level=ROOM)[1])


@pytest.mark.parametrize(
    ("name", "value", "hint"),
    [
        ("observations", ["glyps"], "glyphs"), ("observations", [], "one"), ("observation", "text", "observations"),
        ("actions", [256], "256"), ("actions", "", "1 to"), ("actions", [1.5], "float"), ("task", "win", "score"),
        ("max_steps", 0, "0"), ("max_steps", -1, "negative"), ("character", "val-orc", "race"),
        ("character", "juggler", "juggler"), ("options", "autopikup", "autopickup"), ("packs", "slashme", "slashem"),
        ("level", "nowhere.des", "nowhere.des"), ("level", "MAZE: 3\n", "1"), ("kit", ["a kitchen"], "kitchen"),
        ("kit", [""], "no item"), ("kit", ["apple"] * 53, "52"), ("kit", [3], "string"), ("depth", 0, "44"),
        ("depth", 10**30, "more than"), ("crop", 0, "159"), ("crop", (1, 2, 3), "two"),
        ("spawn_monsters", "no", "True"), ("render_mode", "vr", "ansi"),
    ],
)  # fmt: skip
def test_a_bad_argument_is_named(name, value, hint):
    with pytest.raises((TypeError, ValueError), match=f"{name}.*{hint}"):
        luckstone.Env(**{name: value})


@pytest.mark.parametrize("action", [-1, 256, 2**70, 1.0, "k", None])
def test_a_bad_action_changes_nothing(action):
    env, _ = begun()
    with pytest.raises(ValueError, match="action"):
        env.step(action)
    assert data_equivalence(wander(env, 20), wander(begun()[0], 20))


@pytest.mark.filterwarnings("error")
def test_any_keys_at_all_keep_within_the_spaces():
    env, observation = begun(character="@", options="playmode:debug", observations=(*SEEN, "glyphs_crop", "tty_colors"))
    env.action_space.seed(0)
    for step in range(6000):
        observation, _, terminated, _, _ = env.step(
            env.action_space.sample(observation["action_mask"] if step % 3 else None)
        )
        assert observation["action_mask"].any() and (step % 20 or observation in env.observation_space)
        if terminated:
            observation, _ = env.reset()
