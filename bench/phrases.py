"""Makes messages general, so that those of different games can be counted together: "<monster> picks up <item>."."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from types import ModuleType

CLASS_NOUNS = ["amulet", "gem", "gold piece", "potion", "ring", "scroll", "spellbook", "stone", "wand"]
PLURALS = ["knives", "leaves", "staves"]
JAPANESE = ["gunyoki", "kabuto", "koto", "naginata", "ninja-to", "nunchaku", "osaku", "shito", "tanko", "wakizashi"]
SEEN_ALONE = ["WEAPON", "ARMOR", "TOOL", "FOOD", "ROCK"]
NAMED_ALONE = [*SEEN_ALONE, "GEM"]
QUALITIES = (
    r"[-+]\d+|blessed|uncursed|cursed|empty|partly|eaten|used|diluted|very|thoroughly|rusty|burnt|corroded|rotted"
    r"|\w+proof|greased|poisoned|locked|unlocked|broken|small|medium|large|(?:pairs?|sets?) of"
)
ARTICLE = r"(?:(?:[Tt]he|[Aa]n?|[Yy]our|\d+) )?"


class Phrasebook:
    def __init__(self, nethack: ModuleType) -> None:
        kinds = [nethack.objclass(index) for index in range(nethack.NUM_OBJECTS)]
        species = any_of(nethack.permonst(index).mname for index in range(nethack.NUMMONS))
        names = [nethack.OBJ_NAME(kind) for kind in kinds]
        looks = [nethack.OBJ_DESCR(kind) for kind in kinds]
        # Some classes go by their noun, since such names and looks as "light" and "yellow" are everyday words.
        nouns = [
            word
            for kind, name, look in zip(kinds, names, looks, strict=True)
            for word, classes in ((name, NAMED_ALONE), (look, SEEN_ALONE))
            if ord(kind.oc_class) in [getattr(nethack, f"{each}_CLASS") for each in classes]
        ]
        item = (
            rf"\b{ARTICLE}(?:(?:{QUALITIES}) )*(?:(?:{species}|{any_of(looks)}) )?"
            rf"{any_of([*nouns, *CLASS_NOUNS, *PLURALS, *JAPANESE])}(?:e?s)?\b"
            rf"(?: (?:of|labeled) (?:an? )?(?:{species}|{any_of(names + looks)}|(?:un)?holy water|spinach)(?: meat)?)?"
            r"(?: (?:named|called) [#\w]+)?(?: \([^)]*\))*"
        )
        rules = [
            (r"\[[^\]]* or \?\*\]", "[<letters> or ?*]"),
            (r"^[a-zA-Z$#] - ", "<letter> - "),
            (item, "<item>"),
            (rf"\b{ARTICLE}(?:(?:poor|saddled|invisible|peaceful|tame) )*{species}\b", "<monster>"),
            (r"\b(?:Hachi|Idefix|Sirius|Slasher)\b", "<monster>"),
            (r"(?<=[a-z,] )[A-Z][a-z]+(?:[ -][A-Z][a-z]+)*", "<name>"),
            (r"\d+(?:st|nd|rd|th)?", "<number>"),
        ]
        self.rules = [(re.compile(pattern), general) for pattern, general in rules]
        self.phrases = cache(self._phrases)

    def _phrases(self, line: str) -> list[str]:
        """The general form of each message on a top line."""
        line = re.sub(r'(?<=You read: )".*', "<text>", line)
        return [self._general(message.strip()) for message in line.split("  ") if message.strip()]

    def _general(self, message: str) -> str:
        for pattern, general in self.rules:
            message = pattern.sub(general, message)
        return message


def any_of(words: Iterable[str | None]) -> str:
    longest_first = sorted({word for word in words if word}, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first))})"
