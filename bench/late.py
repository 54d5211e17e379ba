#!/usr/bin/env python3
"""Times a step early in a game and late in the same game, on the same level.

A wizard waits on the first level until turn 500. Her twin visits 50 levels, comes back, and waits until turn
50,000. Each has emptied the level of monsters and calls up eight peaceful gnomes; the two take the same walks by turns.
"""

from __future__ import annotations

import argparse
import copy
import random
import statistics
import sys
import time

sys.dont_write_bytecode = True

from levels import DEPTH, Visitor  # noqa: E402
from steps import OBSERVATIONS  # noqa: E402

TURN, HUNGER, HUNGRY = 20, 21, 2
EARLY, LATE, LEVELS, STEPS = 500, 50_000, 50, 200
BRANCHES = ("minetn", "minend", "soko4", "soko1", "tower1", "tower3", "Val-strt")
# With the prefix no one is attacked, and Escape closes whatever is said.
MOVES = [f"m{way}\x1b".encode() for way in "hjklyubn"]
WISH, GENESIS, TELEPORT = "\x17", "\x07", "\x14"


class Wanderer(Visitor):
    @property
    def turn(self) -> int:
        return int(self.seen[1][TURN])

    def type(self, keys: str) -> None:
        for key in keys.encode():
            self.press(key)

    def command(self, keys: str) -> None:
        self.type(keys)
        self.settle()

    def wish_for(self, thing: str) -> str:
        """Returns its letter."""
        self.type(f"{WISH}{thing}\r")
        letter = chr(self.seen[2][0])
        self.settle()
        return letter

    def read_on(self) -> None:
        while self.seen[3][2]:
            self.press(ord(" "))

    def clear_level(self) -> None:
        self.type("r" + self.wish_for("blessed scroll of genocide"))
        self.read_on()
        self.command("*\r")

    def wait_until(self, turn: int) -> None:
        self.clear_level()
        while self.turn < turn:
            self.command(f"{min(turn - self.turn, 100)}s")
            self.eat_if_hungry()

    def eat_if_hungry(self) -> None:
        if self.seen[1][HUNGER] >= HUNGRY:
            self.command("e" + self.wish_for("uncursed lembas wafer"))

    def tour(self) -> None:
        for name in BRANCHES:
            self.go_to(name)
        self.go_to("valley")
        valley = int(self.seen[1][DEPTH])
        for depth in range(valley + 1, LEVELS - len(BRANCHES) + 1):
            self.go_to_depth(depth)
        self.go_to("castle")
        for depth in range(valley - 2, 0, -1):
            self.go_to_depth(depth)

    def teleport_to_stairs(self) -> None:
        self.type(TELEPORT)
        self.read_on()
        self.command("<.")

    def time_turn(self, keys: bytes) -> float:
        self.teleport_to_stairs()
        self.eat_if_hungry()
        step, turn = self.game.step, self.turn
        started = time.process_time()
        for key in keys:
            step(key)
        return (time.process_time() - started) / (self.turn - turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--observations", choices=OBSERVATIONS, default="default")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--snapshots", action="store_true", help="copy each game once, so that it keeps checkpoints")
    args = parser.parse_args()

    ratios = []
    for seed in range(1, args.games + 1):
        early, late = (Wanderer("luckstone.nle", args.observations, seed, spawn_monsters=False) for _ in range(2))
        early.wait_until(EARLY)
        late.tour()
        late.wait_until(LATE)
        for wanderer in (early, late):
            wanderer.teleport_to_stairs()
            wanderer.command(f"{GENESIS}8 peaceful gnome\r")
            if args.snapshots:
                copy.deepcopy(wanderer.game)
        walks = [b"".join(random.Random(walk).choices(MOVES, k=STEPS)) for walk in range(args.rounds)]
        times = [(early.time_turn(walk), late.time_turn(walk)) for walk in walks]
        ratios.append(statistics.median(after / before for before, after in times))
        before, after = (statistics.median(side) * 1e6 for side in zip(*times, strict=True))
        print(f"seed {seed}: {before:.2f} µs a turn early, and {after:.2f} late")
    print(f"A late turn takes {statistics.median(ratios):.2f} times as long.")


if __name__ == "__main__":
    main()
