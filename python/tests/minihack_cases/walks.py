"""Writes to a file all that is shown on fixed walks among walls, trees and clouds, in light and dark."""

import random
import sys

import gymnasium
import minihack
import numpy as np


def level(index, rng):
    width, height = rng.choice([(15, 9), (31, 13), (51, 17)])
    rows = [["."] * width for _ in range(height)]
    for _ in range(width * height // 25):
        x, y, is_across = rng.randrange(width), rng.randrange(height), rng.random() < 0.5
        for step in range(rng.randint(1, 7)):
            symbol = rng.choice(("TC..", "|-", "||||| #")[index % 3])
            rows[min(y + step * (not is_across), height - 1)][min(x + step * is_across, width - 1)] = symbol
    rows[height // 2][width // 2] = "."
    flags = ("hardfloor", "premapped") if index % 7 == 5 else ("hardfloor",)
    made = minihack.LevelGenerator(map="\n".join(map("".join, rows)), lit=index % 4 > 0, flags=flags)
    made.set_start_pos((width // 2, height // 2))
    made.add_line(f'REGION: (2,2,{width // 2 - 2},{height - 3}), lit, "ordinary"')
    if index % 2:
        made.wallify()
    return made.get_des()


def walk(index):
    rng = random.Random(index)
    env = gymnasium.make("MiniHack-Navigation-Custom-v0", des_file=level(index, rng), observation_keys=["glyphs"])
    yield env.reset()[0]["glyphs"].copy()
    for _ in range(20):
        for action in [rng.randrange(8)] * 2:
            yield env.step(action)[0]["glyphs"].copy()


np.save(sys.argv[1], [list(walk(index)) for index in range(24)])
