"""The class `Nethack`."""

import os
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from luckstone.nle import nethack

ESC = "\x1b"
KEYS = tuple(nethack.OBSERVATION_DESC)


def started(keys=KEYS, seed=1, **arguments):
    game = nethack.Nethack(keys, ttyrec=None, fix_moon_phase=True, **arguments)
    game.set_initial_seeds(seed, seed)
    return game, dict(zip(keys, game.reset(), strict=True))


def type_keys(game, keys):
    return [game.step(ord(key))[1] for key in keys][-1]


def text(array):
    return array.tobytes().replace(b"\0", b"").decode()


def history(keys, seed):
    """The hero's figures and the map after each of many random keys."""
    (game, seen), rng, states = started(keys, seed), random.Random(seed), []
    while len(states) < 1500 and not game.step(rng.choice(nethack.USEFUL_ACTIONS))[1]:
        states.append(seen["blstats"].tobytes() + seen["glyphs"].tobytes())
    return states


def test_the_first_observations_agree_with_one_another():
    _, seen = started()
    x, y = seen["blstats"][:2]
    assert "You are a neutral male human Monk." in text(seen["message"])
    assert nethack.permonst(seen["glyphs"][y, x]).mname == "monk"
    assert text(seen["screen_descriptions"][y, x]) == "human monk called Agent"
    assert (seen["tty_chars"][1:22, :79] == seen["chars"]).all()
    assert (seen["tty_colors"][1:22, :79] == seen["colors"]).all()
    assert (nethack.glyph_is_pet(seen["glyphs"]) == (seen["specials"] == nethack.MG_PET)).all()
    assert "leather gloves (being worn)" in text(seen["inv_strs"][0])
    assert (seen["inv_letters"][0], seen["inv_oclasses"][0]) == (ord("a"), nethack.ARMOR_CLASS)
    assert (seen["inv_glyphs"][-1], seen["inv_oclasses"][-1]) == (nethack.NO_GLYPH, nethack.MAXOCLASSES)


@pytest.mark.parametrize("seed", range(4))
def test_what_is_observed_never_changes_the_game(seed):
    assert history(KEYS, seed) == history(("blstats", "glyphs"), seed) != history(KEYS, seed + 1)


def test_many_games_share_a_process_and_write_no_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    games = [started(("glyphs", "misc"), seed=n % 2) for n in range(1000)]
    for keys in (ESC * 3 + "i", ESC + "hhjj20s"):
        # Each is left in the middle of a menu on one thread, and taken up on another.
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(type_keys, (game for game, _ in games), [keys] * len(games)))
    assert len({seen["glyphs"].tobytes() for _, seen in games}) == 2
    assert os.listdir(tmp_path) == []


def test_arrays_are_reused_unless_copies_are_asked_for():
    for copy in (False, True):
        game, seen = started(("message",), copy=copy)
        (message,), done = game.step(np.int64(ord(ESC)))
        assert (message is seen["message"], done) == (not copy, False)


def test_a_reset_leaves_nothing_of_the_last_game():
    game, seen = started(seed=2)
    type_keys(game, ESC * 3 + "LJi")
    game.set_initial_seeds(1, 1)
    game.reset()
    for key, array in started()[1].items():
        assert (seen[key] == array).all(), key


def test_seeds_cover_one_reset_and_lgen_fixes_the_level():
    game, _ = started()
    assert game.get_current_seeds() == (1, 1, False, None)
    game.reset()
    assert game.get_current_seeds()[0] != 1
    places = set()
    for core in range(5):
        game.set_initial_seeds(core, core, False, lgen=7)
        places.add(tuple(game.reset()[KEYS.index("blstats")][:2]))
    assert len(places) == 1


def test_the_end_of_a_game():
    game, seen = started()
    type_keys(game, ESC * 3 + "#quit\ry")
    while not type_keys(game, ESC):
        pass
    assert (game.how_done(), game.in_normal_game()) == (nethack.QUIT, False)
    assert (seen["glyphs"] == nethack.GLYPH_CMAP_OFF).all() and not seen["blstats"].any()
    assert "Agent-Mon-Hum-Mal-Neu quit in The Dungeons of Doom on" in text(seen["tty_chars"])
    with pytest.raises(RuntimeError, match="finished"):
        game.step(0)


def test_a_wizard_is_asked_who_to_be_and_gets_the_kit():
    game = nethack.Nethack(("inv_strs",), wizard=True)
    (names,) = game.reset(options={"wizkit_items": ["meatball"]})
    assert not game.in_normal_game()
    type_keys(game, "  ")
    assert game.in_normal_game() and "meatball" in text(names)


@pytest.mark.parametrize(
    ("arguments", "error", "complaint"),
    [
        ({"observation_keys": ("smell",)}, ValueError, "Unknown observation 'smell'"),
        ({"options": ("autopikup",)}, ValueError, 'did you mean "autopickup"'),
        ({"options": ("role:val", "race:orc"), "playername": "A"}, ValueError, "no Valkyrie has the race orc"),
        ({"ttyrec": "nowhere/game.bz2"}, FileNotFoundError, "nowhere/game.bz2"),
    ],
)
def test_bad_arguments_are_named(arguments, error, complaint):
    with pytest.raises(error, match=complaint):
        nethack.Nethack(**arguments)


def test_an_impossible_part_of_a_name_is_passed_over_with_a_warning():
    with pytest.warns(UserWarning, match="no Valkyrie has the race orc"):
        _, seen = started(playername="Agent-val-orc")
    assert "Valkyrie" in text(seen["tty_chars"])


def test_stepping_needs_a_reset():
    with pytest.raises(RuntimeError, match="without reset"):
        nethack.Nethack().step(0)


def test_other_buffers_can_be_given():
    game, chars = nethack.Nethack(), np.zeros(nethack.DUNGEON_SHAPE, np.uint8)
    with pytest.raises(ValueError, match="wrong shape"):
        game.set_buffers(chars=chars[1:])
    game.set_buffers(chars=chars)
    game.reset()
    assert ord("@") in chars


def test_it_asks_before_lifting_a_burden_as_nle_does():
    options = [*nethack.NETHACKOPTIONS, "role:wiz", "race:elf", "gender:male"]
    game, seen = started(["message"], playername="Agent", options=options, wizard=True)
    type_keys(game, ESC * 2 + "\x17plate mail\r")
    type_keys(game, ESC * 2 + "\x17plate mail\r")
    letter = text(seen["message"])[0]
    type_keys(game, f"{ESC}{ESC}d{letter}{ESC}{ESC},")
    assert "trouble lifting a plate mail.  Continue?" in text(seen["message"])
