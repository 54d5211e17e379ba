"""Plays MiniHack's tasks from their observations alone."""

from collections import deque

import gymnasium
import minihack  # noqa: F401
import numpy as np
from nle import nethack

KEYS = ("glyphs", "chars", "blstats", "message", "inv_strs", "inv_letters", "screen_descriptions")
STEPS = {(-1, 0): "h", (1, 0): "l", (0, -1): "k", (0, 1): "j", (-1, -1): "y", (1, -1): "u", (-1, 1): "b", (1, 1): "n"}
STRAIGHT = list(STEPS)[:4]
# Offsets among the map symbols.
OPEN_DOORS, SHUT_DOORS, STAIRS_DOWN, CLOUD, LAVA = (13, 14), (15, 16), 24, 40, 34
GROUND = (12, *OPEN_DOORS, *range(19, 32), 33, CLOUD)
KICK = chr(nethack.Command.KICK)


class Over(Exception):
    pass


def plus(spot, step):
    return spot[0] + step[0], spot[1] + step[1]


class Pilot:
    def __init__(self, task, seed, **arguments):
        name = f"MiniHack-{task}-v{int('Sokoban' in task)}"
        self.env = gymnasium.make(name, observation_keys=KEYS, penalty_step=0, **arguments).unwrapped
        self.env.nethack.set_initial_seeds(seed, seed, False)
        self.seen, _ = self.env.reset()
        self.reward, self.status, self.visited, self.ground = 0, 0, set(), GROUND

    def play(self, plan):
        """The reward and the end status."""
        try:
            plan(self)
        except Over:
            pass
        self.env.close()
        return round(self.reward, 3), self.status

    def type(self, keys):
        for key in keys:
            self.seen, reward, done, _, info = self.env.step(self.env.actions.index(ord(key)))
            self.reward, self.status = self.reward + reward, int(info["end_status"])
            if done:
                raise Over

    @property
    def here(self):
        return tuple(self.seen["blstats"][:2].tolist())

    def said(self, words):
        return words.encode() in self.seen["message"].tobytes()

    def spots(self, mask):
        return {(x, y) for y, x in np.argwhere(mask).tolist()}

    def showing(self, symbols):
        return self.spots(np.isin(self.seen["chars"], list(symbols.encode())))

    def terrain(self, *offsets):
        return self.spots(np.isin(self.seen["glyphs"] - nethack.GLYPH_CMAP_OFF, offsets))

    def floor(self):
        things = self.spots(self.seen["glyphs"] < nethack.GLYPH_CMAP_OFF)
        return (self.terrain(*self.ground) | things) - self.showing("`")

    def route(self, goals):
        """The keys to the nearest of some squares, if it can be reached."""
        floor, queue, routes = self.floor() | goals, deque([self.here]), {self.here: ""}
        while queue:
            if (spot := queue.popleft()) in goals:
                return routes[spot]
            for step, key in STEPS.items():
                beside = (plus(spot, (step[0], 0)), plus(spot, (0, step[1])))
                is_wide = step in STRAIGHT or all(it in floor for it in beside)
                if (onward := plus(spot, step)) in floor and onward not in routes and is_wide:
                    routes[onward] = routes[spot] + key
                    queue.append(onward)
        return None

    def go(self, goals):
        """Explores until one of `goals()` can be reached, and goes there, through whatever is in the way."""
        wanted = goals()
        while self.here not in wanted:
            wanted = goals()
            self.visited.add(self.here)
            blank = self.terrain(0)
            edges = {spot for spot in self.floor() if any(plus(spot, step) in blank for step in STEPS)}
            keys = self.route(wanted) or self.route((edges | self.terrain(*SHUT_DOORS)) - self.visited)
            if not keys:
                raise Over
            self.type(keys[0])
            if self.said("This door is locked"):
                self.type(KICK + keys[0] if ord(KICK) in self.env.actions else chr(nethack.Command.APPLY))

    def leave(self):
        self.go(lambda: self.terrain(STAIRS_DOWN))

    def stand_on(self, symbols):
        """What is not on show at the start lies underfoot."""
        if found := self.showing(symbols):
            self.go(lambda: found)

    def take(self, symbols):
        """The letter of the thing."""
        self.stand_on(symbols)
        self.type(",")
        return chr(max(self.seen["inv_letters"]))

    def push(self, goals):
        """Rolls the first boulder that can get there onto one of some squares."""
        boulders = self.showing("`")
        for boulder in sorted(boulders - goals):
            floor = self.floor() | {boulder}
            room = floor | (goals - boulders)
            queue, routes = deque([(self.here, boulder)]), {(self.here, boulder): ""}
            while queue:
                hero, stone = state = queue.popleft()
                if stone in goals:
                    return self.type(routes[state])
                for step in STRAIGHT:
                    onward = plus(hero, step)
                    rolled = plus(stone, step) if onward == stone else stone
                    if onward in floor and rolled in room and (onward, rolled) not in routes:
                        routes[onward, rolled] = routes[state] + STEPS[step]
                        queue.append((onward, rolled))
        raise Over
