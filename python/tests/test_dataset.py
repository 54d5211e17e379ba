"""Recording, indexing and reading back, and the same against the installed `nle`."""

import bz2
import importlib
import inspect
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from luckstone.nle import dataset as ours
from luckstone.nle.env import tasks
from luckstone.nle.scripts import read_tty

GAMES, STEPS = 3, 40
KEYS = "".join(random.Random(1).choices("hjklHJKLs", k=STEPS))


def record(folder, engine=tasks):
    """Plays a few games, and returns the screen before each key."""
    env = engine.NetHackScore(save_ttyrec_every=1, savedir=f"{folder}/run", max_episode_steps=STEPS)
    games = []
    for seed in range(GAMES):
        env.seed(seed, seed, False)
        seen, screens = env.reset()[0], []
        for key in KEYS:
            screens.append({name: array.copy() for name, array in seen.items()})
            seen, _, is_over, *_ = env.step(env.actions.index(ord(key)))
            if is_over:
                break
        games.append(screens)
    env.close()
    return games


def index(folder="games", package=ours, database="ttyrecs.db"):
    package.db.create(database)
    package.add_nledata_directory(folder, "games", database)


def read(package=ours, **arguments):
    data = package.TtyrecDataset("games", **{"batch_size": 2, "seq_length": 7, "shuffle": False} | arguments)
    batches = [{key: array.copy() for key, array in batch.items()} for batch in data]
    return {key: np.concatenate([batch[key] for batch in batches], axis=1) for key in batches[0]}


def arrays(length, rows=24, columns=80):
    shapes = [(length, rows, columns)] * 2 + [(length, 2)] + [length] * 3
    return [np.zeros(shape, kind) for shape, kind in zip(shapes, ("u1", "i1", "i2", "i8", "u1", "i4"), strict=True)]


def contents(database):
    with ours.db.db(filename=database) as conn:
        tables = ("ttyrecs", "games", "datasets", "roots")
        rows = [sorted(conn.execute(f"SELECT * FROM {table}")) for table in tables]
        return rows, [conn.execute(f"PRAGMA table_info({table})").fetchall() for table in (*tables, "meta")]


@pytest.fixture
def theirs():
    return pytest.importorskip("nle.dataset")


def test_what_was_played_is_read_back():
    games = record("games [1]")
    index("games [1]")
    with ThreadPoolExecutor(2) as pool:
        data = read(threadpool=pool)
    assert [np.unique(row[row > 0]).tolist() for row in data["gameids"]] == [[1, 3], [2]]
    assert np.argwhere(data["done"]).tolist() == [[0, data["gameids"][0].tolist().index(3)]]
    for gameid, screens in enumerate(games, 1):
        game = {key: array[data["gameids"] == gameid] for key, array in data.items()}
        is_chosen = np.isin(game["keypresses"], list(KEYS.encode()))
        for frame, screen in zip(np.flatnonzero(is_chosen)[: len(screens)], screens, strict=True):
            is_drawn = screen["tty_chars"] != ord(" ")
            np.testing.assert_array_equal(game["tty_chars"][frame], screen["tty_chars"])
            np.testing.assert_array_equal(game["tty_colors"][frame][is_drawn], screen["tty_colors"][is_drawn])
            np.testing.assert_array_equal(game["tty_cursor"][frame], screen["tty_cursor"])
            assert game["scores"][frame] == screen["blstats"][9]
    assert not data["tty_chars"][data["gameids"] == 0].any()
    assert ours.TtyrecDataset("games").get_meta(2)["role"] == "Mon"


def test_the_manuals_example_runs():
    manual = (Path(__file__).parents[2] / "docs" / "datasets.md").read_text()
    exec(manual.split("```")[1].removeprefix("python"), names := {})
    assert names["screens"].shape == (2, 32, 24, 80)


def test_a_damaged_game_is_named_and_the_others_are_read():
    record("games")
    index()
    next(Path("games/run").glob("*.0.ttyrec3.bz2")).write_bytes(b"BZh9")
    with pytest.warns(ours.DamagedRecordingWarning, match=r"0\.ttyrec3\.bz2.*cut short"):
        assert np.unique(read()["gameids"]).tolist() == [0, 2, 3]
    with pytest.warns(ours.DamagedRecordingWarning), pytest.raises(ValueError, match="nothing to read"):
        read(batch_size=1, gameids=[1], loop_forever=True)
    looping = iter(ours.TtyrecDataset("games", batch_size=1, seq_length=500, gameids=[2], loop_forever=True))
    assert (next(looping)["gameids"] == 2).all()


def test_an_xlogfile_may_come_from_any_editor_and_a_bad_one_adds_nothing():
    record("games")
    index()
    [log] = Path("games/run").glob("*.xlogfile")
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b" \r\n\r\n"))
    index(database="edited #1?.db")
    assert contents("edited #1?.db") == contents("ttyrecs.db")
    log.write_bytes(log.read_bytes().replace(b"turns=", b"turns=many"))
    with pytest.raises(ValueError, match="xlogfile: turns must be a whole number"):
        ours.add_nledata_directory("games", "more")
    assert contents("edited #1?.db") == contents("ttyrecs.db")


@pytest.mark.parametrize(
    ("attempt", "error", "complaint"),
    [
        (lambda: ours.Converter(24, 80, 4), ValueError, "1, 2 or 3, not 4"),
        (lambda: ours.Converter(24, 10**6, 3), ValueError, "from 1 to 1024"),
        (lambda: ours.Converter(24, 80, 3, 24, 40), ValueError, "larger than the terminal"),
        (lambda: ours.Converter(24, 80, 3).convert(*arrays(1)), RuntimeError, "load_ttyrec"),
        (lambda: ours.TtyrecDataset("gamse"), ValueError, "no dataset named 'gamse'"),
        (lambda: ours.TtyrecDataset("games", dbfilename="other.db"), AssertionError, "no 'other.db'"),
        (lambda: read(batch_size=4), AssertionError, "takes 4, and there are 3"),
        (lambda: read(gameids=[1, 9]), ValueError, "game 9"),
        (lambda: ours.add_nledata_directory("nowhere", "more"), FileNotFoundError, "nowhere"),
        (lambda: ours.add_nledata_directory("games", "games"), sqlite3.IntegrityError, "'games' already"),
    ],
)
def test_mistakes_are_named(attempt, error, complaint):
    record("games")
    index()
    with pytest.raises(error, match=complaint):
        attempt()


def test_the_scripts_show_a_recording():
    record("games")
    path = str(min(Path("games/run").glob("*.bz2")))
    with read_tty.getfile(path) as file:
        keys = [data for _, channel, data in read_tty.ttyframes(file) if channel == 1]
    for script, sign in (("ttyplay", "Dlvl:1"), ("read_tty", " key ")):
        command = [sys.executable, "-m", f"luckstone.nle.scripts.{script}", path]
        assert STEPS <= subprocess.check_output(command, text=True).count(sign) <= len(keys)
    Path("cut.bz2").write_bytes(bz2.compress(b"short"))
    with read_tty.getfile("cut.bz2") as file, pytest.raises(OSError, match="cut short"):
        list(read_tty.ttyframes(file))


@pytest.mark.parametrize("engine", ["luckstone.nle", "nle"])
def test_either_reads_the_others_games_and_database_alike(theirs, engine):
    record("games", importlib.import_module(f"{engine}.env.tasks"))
    index(database="ours.db")
    index(package=theirs, database="theirs.db")
    assert contents("ours.db") == contents("theirs.db")
    np.testing.assert_equal(read(ours, dbfilename="theirs.db"), read(theirs, dbfilename="ours.db"))


def test_the_originals_samples_are_read_alike(theirs):
    samples = Path(theirs.__file__).parents[1] / "tests"
    for package, database in ((ours, "ours.db"), (theirs, "theirs.db")):
        package.db.create(database)
        package.add_altorg_directory(str(samples / "altorg"), "games", database)
    assert contents("ours.db") == contents("theirs.db")
    paths = sorted(samples.glob("*.ttyrec*.bz2"))
    assert len(paths) == 8
    for path in paths:
        for size in ((24, 80), (12, 40), (30, 100)):
            results = []
            for package in (ours, theirs):
                converter = package.Converter(*size, int(path.suffixes[-2].removeprefix(".ttyrec") or 1))
                converter.load_ttyrec(str(path))
                filled = arrays(2500, *size)
                count = 2500 - converter.convert(*filled)
                results.append([array[:count] for array in filled])
            assert all(map(np.array_equal, *results)), (path.name, size)


@pytest.mark.parametrize("name", ["dataset", "dataset.db", "dataset.dataset", "dataset.populate_db"])
def test_the_names_and_arguments_are_the_originals(theirs, name):
    mine, original = (importlib.import_module(f"{package}.{name}") for package in ("luckstone.nle", "nle"))
    for key, value in vars(original).items():
        if not key.startswith("_") and key != "partial" and key != "defaultdict" and not inspect.ismodule(value):
            assert hasattr(mine, key), key
            if inspect.isfunction(value) or key == "TtyrecDataset":
                assert list(inspect.signature(getattr(mine, key)).parameters) == list(
                    inspect.signature(value).parameters
                )
