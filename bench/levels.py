#!/usr/bin/env python3
"""Times the entering of new levels in two engines, side by side, through NLE's low-level Python interface.

A wizard level-teleports down the dungeon, through upper Gehennom and to ten special levels. Only the key that
makes a level is timed, with any that page through what is said there.
"""

from __future__ import annotations

import argparse
import importlib
import re
import statistics
import sys
import time
from collections import defaultdict
from typing import Any

sys.dont_write_bytecode = True

from steps import OBSERVATIONS  # noqa: E402

ESCAPE, ENTER, LEVEL_TELEPORT = 27, 13, 22
VISITOR_SEES = ("glyphs", "blstats", "message", "misc", "tty_chars")
OPTIONS = ("role:val", "race:hum", "gender:fem", "align:law", "nolegacy", "nobones", "noautopickup")
DEPTH = 12
SPECIAL = ("castle", "valley", "orcus", "wizard1", "minetn", "minend", "soko4", "soko1", "Val-strt", "tower1")
DEEPEST_ROOMS = 20


class Visitor:
    def __init__(self, backend: str, observations: str, seed: int, **arguments: bool) -> None:
        nethack = importlib.import_module(backend + ".nethack")
        keys = tuple(dict.fromkeys((*VISITOR_SEES, *OBSERVATIONS[observations])))
        self.game = nethack.Nethack(
            observation_keys=keys, playername="Agent", options=OPTIONS, ttyrec=None, wizard=True, **arguments
        )
        self.game.set_initial_seeds(seed, seed, False)
        self.seen: Any = self.game.reset()
        self.settle()

    def press(self, key: int) -> float:
        started = time.process_time()
        self.seen, _ = self.game.step(key)
        return time.process_time() - started

    def settle(self) -> float:
        """Reads through what is shown, and declines to die."""
        spent = 0.0
        while any(self.seen[3]):
            spent += self.press(ord("n") if b"Die?" in bytes(self.seen[2]) else ESCAPE)
        return spent

    def ask_for(self, text: str) -> float:
        for key in (LEVEL_TELEPORT, *text.encode()):
            self.press(key)
        return self.press(ENTER)

    def go_to_depth(self, depth: int) -> float:
        return self.ask_for(str(depth)) + self.settle()

    def menu_lines(self) -> list[str]:
        return [bytes(row).decode() for row in self.seen[4]]

    def go_to(self, name: str) -> float:
        self.ask_for("?")
        for _ in range(5):
            for line in self.menu_lines():
                if entry := re.match(rf" *(\w) - [ *] {name}:", line):
                    return self.press(ord(entry[1])) + self.settle()
            self.press(ord(">"))
        raise LookupError(name)


def tour(visitor: Visitor, times: dict[str, list[float]]) -> None:
    for depth in range(2, DEEPEST_ROOMS + 1):
        times[f"levels 2 to {DEEPEST_ROOMS}"].append(visitor.go_to_depth(depth))
    for name in SPECIAL:
        times[name].append(visitor.go_to(name))
        if name == "valley":
            valley = int(visitor.seen[1][DEPTH])
            times["upper Gehennom"].extend(visitor.go_to_depth(valley + step) for step in range(1, 10))
    visitor.game.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backend", default="luckstone.nle")
    parser.add_argument("--baseline", default="nle")
    parser.add_argument("--observations", choices=OBSERVATIONS, default="default")
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()

    ours: dict[str, list[float]] = defaultdict(list)
    theirs: dict[str, list[float]] = defaultdict(list)
    for seed in range(1, args.games + 1):
        tour(Visitor(args.backend, args.observations, seed), ours)
        tour(Visitor(args.baseline, args.observations, seed), theirs)
    for times in (ours, theirs):
        times["all"] = [spent for kind in times.values() for spent in kind]
    for kind in ours:
        mine, other = (statistics.mean(times[kind]) * 1e6 for times in (ours, theirs))
        print(f"{kind:16} {mine:7,.0f} µs against {other:7,.0f} µs: {other / mine:4.1f}x")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
