"""The classic game's objects, as the probes list them."""

import re
import tomllib
from pathlib import Path

CLASSIC = Path(__file__).resolve().parents[2] / "content" / "classic"


def read(name):
    return tomllib.loads((CLASSIC / name).read_text(encoding="utf-8"))


def entry(key, item):
    traits = item.get("traits", [])
    name = None if "spare" in traits else re.sub(r"^(potion|scroll|spellbook|wand|ring) of ", "", key)
    return {"name": name, "class": item["class"], "appearance": item.get("appearance"), "traits": traits}


OBJECTS = [entry(*pair) for file in read("pack.toml")["files"] for pair in read(file).get("item", {}).items()]
