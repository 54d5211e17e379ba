"""A small scripted player: it explores, fights, checks its pack and takes the stairs, on any NLE-like engine."""

from __future__ import annotations

import random
from collections import deque
from types import ModuleType

import numpy as np

ESC, SPACE, KICK, PRAY = 27, 32, 4, 0x80 | ord("p")
STEPS = {(-1, 0): "h", (1, 0): "l", (0, -1): "k", (0, 1): "j", (-1, -1): "y", (1, -1): "u", (-1, 1): "b", (1, 1): "n"}
STRAIGHT = list(STEPS)[:4]
OPEN_GROUND = [*range(12, 17), *range(19, 32), *range(42, 65)]  # offsets among the map symbols
DOWNSTAIRS, WEAK, TURNS_PER_LEVEL = 24, 3, 400

Position = tuple[int, int]


class Explorer:
    def __init__(self, nethack: ModuleType, seed: int) -> None:
        self.nh, self.rng = nethack, random.Random(seed)
        self.walkable = np.zeros(nethack.MAX_GLYPH + 1, bool)
        self.walkable[: nethack.GLYPH_CMAP_OFF] = True
        self.walkable[nethack.GLYPH_STATUE_OFF :] = True
        self.walkable[[nethack.GLYPH_CMAP_OFF + n for n in OPEN_GROUND]] = True
        self.level: tuple[int, int] | None = None
        self.arrived = 0
        self.stairs: Position | None = None
        self.seen: set[Position] = set()
        self.bumps: dict[Position, int] = {}
        self.path: deque[Position] = deque()
        self.queued: deque[int] = deque()
        self.last_step: tuple[Position, Position] | None = None

    def key(self, glyphs: np.ndarray, stats: np.ndarray, message: np.ndarray, misc: np.ndarray) -> int:
        text = message.tobytes()
        if misc[2]:
            return SPACE
        if self.queued:
            return self.queued.popleft()
        if misc[0] or misc[1]:
            return ord("y") if b"pray" in text else ESC
        here, turn = (int(stats[0]), int(stats[1])), int(stats[20])
        if self.level != (level := (int(stats[23]), int(stats[24]))):
            self.level, self.arrived, self.stairs = level, turn, None
            self.seen, self.bumps, self.path = set(), {}, deque()
        if (roll := self.rng.random()) < 0.3:
            return ord("i" if roll < 0.2 else ":")
        if stats[21] >= WEAK and self.rng.random() < 0.05:
            return PRAY
        if b"is locked" in text and self.last_step:
            self.queued.append(self._toward(*self.last_step))
            return KICK
        return self._move(glyphs, here, turn)

    def _move(self, glyphs: np.ndarray, here: Position, turn: int) -> int:
        self.seen.add(here)
        for spot in self._around(here, STEPS):
            if glyphs[spot[1], spot[0]] < self.nh.GLYPH_PET_OFF and self.rng.random() < 0.8:
                return self._toward(here, spot)
        for y, x in np.argwhere(glyphs == self.nh.GLYPH_CMAP_OFF + DOWNSTAIRS):
            self.stairs = int(x), int(y)
        if self.last_step and self.last_step[0] == here:
            self.bumps[self.last_step[1]] = self.bumps.get(self.last_step[1], 0) + 1
        if not self.path or self.path[0] not in self._around(here, STRAIGHT):
            leaving = self.stairs and turn - self.arrived > TURNS_PER_LEVEL
            self.path = (not leaving and self._route(glyphs, here, None)) or self._route(glyphs, here, self.stairs)
        self.last_step = None
        if self.path:
            self.last_step = here, self.path.popleft()
            return self._toward(*self.last_step)
        return ord(">") if here == self.stairs else ord(self.rng.choice("hjklyubnssss"))

    def _route(self, glyphs: np.ndarray, start: Position, goal: Position | None) -> deque[Position]:
        """The shortest way to the goal, or to the nearest untrodden square at the edge of the unknown."""
        passable, unknown = self.walkable[glyphs].tolist(), (glyphs == self.nh.GLYPH_CMAP_OFF).tolist()
        came_from, frontier = {start: start}, deque([start])
        while frontier:
            spot = frontier.popleft()
            around = self._around(spot, STRAIGHT)
            if spot == goal or not goal and spot not in self.seen and any(unknown[y][x] for x, y in around):
                path: deque[Position] = deque()
                while spot != start:
                    path.appendleft(spot)
                    spot = came_from[spot]
                return path
            for step in around:
                if step not in came_from and passable[step[1]][step[0]] and self.bumps.get(step, 0) < 12:
                    came_from[step] = spot
                    frontier.append(step)
        return deque()

    @staticmethod
    def _around(spot: Position, steps: list[Position] | dict[Position, str]) -> list[Position]:
        return [(x, y) for dx, dy in steps if 0 <= (x := spot[0] + dx) < 79 and 0 <= (y := spot[1] + dy) < 21]

    @staticmethod
    def _toward(start: Position, end: Position) -> int:
        return ord(STEPS[end[0] - start[0], end[1] - start[1]])
