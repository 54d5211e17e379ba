"""Species, objects and symbols by number, under NLE's names."""

from __future__ import annotations

import functools
import operator
from dataclasses import dataclass
from typing import SupportsIndex

from luckstone import _core
from luckstone.nle._pynethack import constants as c

__all__ = ["OBJ_DESCR", "OBJ_NAME", "class_sym", "objclass", "objdescr", "permonst", "symdef"]

_species = functools.cache(_core.species)
_items = functools.cache(_core.items)
_FEATURES = _core.features()
_MONSTER_CLASSES = [("\0", ""), *_core.monster_classes(), ("]", "mimic")]
_OBJECT_CLASSES = [
    ("\0", "", ""),
    ("]", "illegal objects", "strange object"),
    (")", "weapons", "weapon"),
    ("[", "armor", "suit or piece of armor"),
    ("=", "rings", "ring"),
    ('"', "amulets", "amulet"),
    ("(", "tools", "useful item (pick-axe, key, lamp...)"),
    ("%", "food", "piece of food"),
    ("!", "potions", "potion"),
    ("?", "scrolls", "scroll"),
    ("+", "spellbooks", "spellbook"),
    ("/", "wands", "wand"),
    ("$", "coins", "pile of coins"),
    ("*", "rocks", "gem or rock"),
    ("`", "large stones", "boulder or statue"),
    ("0", "iron balls", "iron ball"),
    ("_", "chains", "iron chain"),
    (".", "venoms", "splash of venom"),
]


def _below(limit: str, number: SupportsIndex, what: str = "Argument") -> int:
    """The number, if it is an index below the constant of that name."""
    index, size = operator.index(number), getattr(c, limit)
    if not 0 <= index < size:
        raise IndexError(f"{what} should be between 0 and {limit} ({size}) but got {index}")
    return index


class permonst:
    """A species of monster."""

    mname: str
    mlet: str
    mlevel: int
    mmove: int
    ac: int
    mr: int
    geno: int
    cwt: int
    cnutrit: int
    msound: int
    msize: int
    mresists: int
    mconveys: int
    mflags1: int
    mflags2: int
    mflags3: int
    difficulty: int
    mcolor: int

    def __init__(self, index: SupportsIndex) -> None:
        self.mname, self.mcolor, figures = _species()[_below("NUMMONS", index, "Index")]
        vars(self).update(figures)
        self.mlet = chr(vars(self)["mlet"])


class objclass:
    """A kind of object, before appearances are shuffled."""

    oc_name_idx: int
    oc_descr_idx: int
    oc_oprop: int
    oc_class: str
    oc_delay: int
    oc_color: int
    oc_prob: int
    oc_weight: int
    oc_cost: int

    def __init__(self, index: SupportsIndex) -> None:
        vars(self).update(_items()[_below("NUM_OBJECTS", index, "Index")][2])
        self.oc_class = chr(vars(self)["oc_class"])


@dataclass(frozen=True)
class objdescr:
    """The name of a kind of object, and its appearance."""

    oc_name: str | None
    oc_descr: str | None

    @classmethod
    def from_idx(cls, index: SupportsIndex) -> objdescr:
        return _description(_below("NUM_OBJECTS", index))

    def __repr__(self) -> str:
        return f"<nethack.objdescr oc_name={self.oc_name!r} oc_descr={self.oc_descr!r}>"


@functools.cache
def _description(index: int) -> objdescr:
    return objdescr(*_items()[index][:2])


@dataclass(frozen=True)
class symdef:
    """A feature of the map."""

    sym: int
    explanation: str
    color: int

    @classmethod
    def from_idx(cls, index: SupportsIndex) -> symdef:
        return cls(*_FEATURES[_below("MAXPCHARS", index)])

    def __repr__(self) -> str:
        return f"<nethack.symdef sym='{chr(self.sym)}' explanation='{self.explanation}'>"


@dataclass(frozen=True)
class class_sym:
    """A class of monster or of object."""

    sym: str
    name: str
    explain: str

    @classmethod
    def from_mlet(cls, mlet: str) -> class_sym:
        symbol, description = _MONSTER_CLASSES[_below("MAXMCLASSES", ord(mlet))]
        # NLE gives the class of unseen creatures no symbol.
        return cls("\0" if symbol == "I" else symbol, "", description)

    @classmethod
    def from_oc_class(cls, oc_class: str) -> class_sym:
        return cls(*_OBJECT_CLASSES[_below("MAXOCLASSES", ord(oc_class))])

    def __repr__(self) -> str:
        return f"<nethack.class_sym sym='{self.sym}' explain='{self.explain}'>"


def OBJ_NAME(kind: objclass) -> str | None:
    return objdescr.from_idx(kind.oc_name_idx).oc_name


def OBJ_DESCR(kind: objclass) -> str | None:
    return objdescr.from_idx(kind.oc_descr_idx).oc_descr
