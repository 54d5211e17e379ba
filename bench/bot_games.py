"""The record of a bot's game, and the comparison of two sets of them."""

from __future__ import annotations

import importlib
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median
from typing import Literal, TypedDict

FIGURES: list[Literal["score", "turns", "level", "depth", "steps", "panics"]]
FIGURES = ["score", "turns", "level", "depth", "steps", "panics"]
SOKOBAN = 4
# The first that fits.
DEATHS = {
    "hunger": "starvation|exhaustion",
    "poison, corpse": "poisoned|rotted|choked|corpse",
    "missile, wand": "bolt|wand|arrow|dart|dagger|rock$|missile|spear|ray",
    "monster, trap": "killed by|petrified by",
}


class Failure(TypedDict):
    place: str
    error: str
    step: int
    branch: int
    after: list[str]


class Game(TypedDict):
    seed: int
    role: str
    steps: int
    score: int
    turns: int
    level: int
    depth: int
    panics: int
    death: str | None
    failures: list[Failure]
    messages: dict[str, int]


def compare(files: list[Path], common: int, picture: Path | None) -> None:
    first, second = sides = [(file.stem, read_games(file)) for file in files]
    print_figures(first[0], first[1], second[0], second[1])
    print_deaths(first[1], second[1])
    if picture:
        plot(sides, picture)
    for name, games in sides:
        print(f"\nFailed assumptions on {name}:")
        print_failures(games)
    for (name, games), (_, others) in ((first, second), (second, first)):
        print(f"\nMessages only on {name}, and in how many games:")
        print_messages_apart(games, others, common)


def read_games(file: Path) -> list[Game]:
    try:
        games: list[Game] = [json.loads(line) for line in file.read_text().splitlines()]
    except (OSError, ValueError) as error:
        sys.exit(f"{file}: {error}")
    return games or sys.exit(f"{file}: no games")


def print_figures(name: str, games: list[Game], other_name: str, others: list[Game]) -> None:
    stats = importlib.import_module("scipy.stats")
    print(f"{'':16}{name:>12}{other_name:>12}{'p':>8}")
    print(f"{'games':16}{len(games):12}{len(others):12}")
    for figure in FIGURES:
        left, right = ([game[figure] for game in side] for side in (games, others))
        print(
            f"{'median ' + figure:16}{median(left):12g}{median(right):12g}{stats.mannwhitneyu(left, right).pvalue:8.2f}"
        )
    deaths = [sum(game["death"] is not None for game in side) for side in (games, others)]
    survivals = [len(games) - deaths[0], len(others) - deaths[1]]
    print(f"{'deaths':16}{deaths[0]:12}{deaths[1]:12}{stats.fisher_exact([deaths, survivals]).pvalue:8.2f}")


def kind_of_death(death: str | None) -> str:
    if death is None:
        return "none"
    return next((kind for kind, words in DEATHS.items() if re.search(words, death)), "other")


def print_deaths(games: list[Game], others: list[Game]) -> None:
    sides = [Counter(kind_of_death(game["death"]) for game in side) for side in (games, others)]
    print("\nCauses of death:")
    for kind, _ in (sides[0] + sides[1]).most_common():
        print(f"  {kind:14}{sides[0][kind]:12}{sides[1][kind]:12}")


def plot(sides: list[tuple[str, list[Game]]], picture: Path) -> None:
    """For each figure, the share of games that got at least so far."""
    figure, panels = importlib.import_module("matplotlib.pyplot").subplots(1, 4, figsize=(11, 2.8), sharey=True)
    for panel, name in zip(panels, FIGURES, strict=False):
        for engine, games in sides:
            panel.ecdf([game[name] for game in games], complementary=True, label=engine)
        panel.set_xlabel("experience level" if name == "level" else name)
        panel.locator_params(axis="x", nbins=4)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("share of games beyond")
    panels[0].legend(frameon=False)
    figure.tight_layout()
    figure.savefig(picture, dpi=90)


def print_failures(games: list[Game]) -> None:
    by_place: defaultdict[str, list[tuple[int, Failure]]] = defaultdict(list)
    for game in games:
        for failure in game["failures"]:
            where = " (Sokoban)" if failure["branch"] == SOKOBAN else ""
            by_place[failure["place"] + where].append((game["seed"], failure))
    for place, cases in by_place.items():
        seed, first = cases[0]
        print(f"  {place}\n    {len(cases)} times, on seeds {sorted({seed for seed, _ in cases})}")
        print(f"    seed {seed}, step {first['step']}: {first['error']}")
        print(*(f"      {line}" for line in first["after"]), sep="\n")


def print_messages_apart(games: list[Game], others: list[Game], common: int) -> None:
    elsewhere = {message for game in others for message in game["messages"]}
    apart = Counter(message for game in games for message in game["messages"] if message not in elsewhere)
    for message, count in apart.most_common():
        if count >= common:
            print(f"  {count:3} {message}")
