"""The names, constants and tables of `luckstone.nle.nethack`, against those of the installed `nle`."""

import inspect

import numpy as np
import pytest

from luckstone.nle import nethack as ours

theirs = pytest.importorskip("nle.nethack")

LEFT_OUT = {"action", "enum_class"}  # two loop variables
NAMES = [name for name in dir(theirs) if not name.startswith("_") and name not in LEFT_OUT]


def fields(record):
    names = (name for name in dir(record) if not name.startswith("_"))
    return {name: getattr(record, name) for name in names if not callable(getattr(record, name))}


def test_every_name_is_there():
    assert [name for name in NAMES if not hasattr(ours, name)] == []


def test_constants_and_enums_agree():
    for name in NAMES:
        value = getattr(theirs, name)
        if isinstance(value, int | tuple | dict):
            assert getattr(ours, name) == value, name
        elif hasattr(value, "__members__") and isinstance(value, type):
            members = [[(k, int(v)) for k, v in enum.__members__.items()] for enum in (getattr(ours, name), value)]
            assert members[0] == members[1], name


def test_actions_have_the_same_names():
    for name in ("ACTIONS", "USEFUL_ACTIONS", "NON_RL_ACTIONS"):
        assert [repr(key) for key in getattr(ours, name)] == [repr(key) for key in getattr(theirs, name)]
    for key in theirs.ACTIONS:
        assert ours.action_id_to_type(int(key)) == theirs.action_id_to_type(int(key))


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("glyph_")])
def test_glyph_helpers_agree(name):
    glyphs = np.arange(-2, theirs.MAX_GLYPH + 4, dtype=np.int16).reshape(2, -1)
    mine, original = getattr(ours, name), getattr(theirs, name)
    np.testing.assert_array_equal(mine(glyphs), original(glyphs), strict=True)
    for glyph in (-1, 0, 400, np.int16(2410), 2600, theirs.NO_GLYPH):
        assert repr(mine(glyph)) == repr(original(glyph))


@pytest.mark.parametrize(
    ("look_up", "indexes"),
    [
        (lambda nh, n: nh.permonst(n), range(381)),
        (lambda nh, n: nh.objclass(n), range(453)),
        (lambda nh, n: nh.objdescr.from_idx(n), range(453)),
        (lambda nh, n: nh.symdef.from_idx(n), range(96)),
        (lambda nh, n: nh.class_sym.from_mlet(chr(n)), range(1, 61)),
        (lambda nh, n: nh.class_sym.from_oc_class(chr(n)), range(1, 18)),
    ],
    ids=["permonst", "objclass", "objdescr", "symdef", "monster classes", "object classes"],
)
def test_tables_agree(look_up, indexes):
    rows = ((n, fields(look_up(ours, n)), fields(look_up(theirs, n))) for n in indexes)
    assert [
        (n, key, mine.get(key), row[key]) for n, mine, row in rows for key in row if mine.get(key) != row[key]
    ] == []
    complaints = [str(pytest.raises(IndexError, look_up, nh, indexes.stop).value) for nh in (ours, theirs)]
    assert complaints[0] == complaints[1]


def test_methods_take_the_same_arguments():
    for name, method in inspect.getmembers(theirs.Nethack, inspect.isfunction):
        assert list(inspect.signature(getattr(ours.Nethack, name)).parameters) == list(
            inspect.signature(method).parameters
        )


def test_the_screen_is_rendered_alike():
    chars, colors, cursor = ours.Nethack(("tty_chars", "tty_colors", "tty_cursor")).reset()
    assert ours.tty_render(chars, colors, cursor) == theirs.tty_render(chars, colors, cursor)
