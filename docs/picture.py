"""Plays the start of a real game on a pseudo-terminal, and draws its screen as the README's picture.

cargo build && python docs/picture.py
"""

import re
import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "python" / "tests"))

from terminal import Sitting  # noqa: E402

ROWS, COLUMNS = 24, 132
WIDTH, HEIGHT, MARGIN = 8.4, 18, 14
OPTIONS = "!legacy,symset:unicode,hitpointbar,hilite_pet,time,showexp,gender:female,align:lawful"
HERO = ("-u", "Ada", "-p", "val", "-r", "dwarf", "--seed", "1")
ROUNDS = 40
STEPS = {"h": (0, -1), "j": (1, 0), "k": (-1, 0), "l": (0, 1), "y": (-1, -1), "u": (-1, 1), "b": (1, -1), "n": (1, 1)}
BACKGROUND = "#14161c"
# By the names and numbers that the emulator gives.
COLORS = {
    "default": "#c9ccd3", "black": "#666b76", "red": "#e0605a", "green": "#62b866", "brown": "#c79550",
    "blue": "#5f8ff0", "magenta": "#c678dd", "cyan": "#4fbcc4", "white": "#f4f4f4",
}  # fmt: skip


def play(folder: Path) -> Any:
    """Explores, and fights whatever comes near."""
    game = Sitting(folder, (ROWS, COLUMNS), OPTIONS, HERO).see("Dlvl:1")
    while "--More--" in game.text or "Arrows" in game.text:
        settle(game.type("\x1b"))
    for _ in range(ROUNDS):
        if "Done exploring" in game.rows[0]:
            break
        row, column = game.cursor
        cells = {key: game.screen.buffer[row + down][column + across] for key, (down, across) in STEPS.items()}
        foes = [key for key, cell in cells.items() if (cell.data.isalpha() or cell.data == ":") and not cell.reverse]
        game.type(foes[0] if foes else "s" if "in view" in game.rows[0] else "~")
        settle(game)
        while "--More--" in game.text:
            settle(game.type(" "))
    game.process.kill()
    return game.screen


def settle(game: Any) -> None:
    while game._read(0.15):
        pass


def draw(screen: Any) -> str:
    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height}" font-size="14"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>',
    ]
    for row in range(ROWS):
        cells = [(column, screen.buffer[row][column]) for column in range(COLUMNS)]
        for _, run in groupby(cells, lambda placed: (placed[1].fg, placed[1].reverse)):
            parts += draw_run(row, list(run))
    return "\n".join([*parts, "</svg>", ""])


def draw_run(row: int, run: list[tuple[int, Any]]) -> list[str]:
    (first, style), top = run[0], MARGIN + row * HEIGHT
    color = COLORS.get(style.fg.removeprefix("bright"), f"#{style.fg}")
    box = f'x="{MARGIN + first * WIDTH:.1f}" y="{top}" width="{len(run) * WIDTH:.1f}" height="{HEIGHT}"'
    parts, ink = [f'<rect {box} fill="{color}"/>'] * style.reverse, BACKGROUND if style.reverse else color
    # Some viewers heed only the first place in a list, so each word has its own.
    for word in re.finditer(r"\S+", "".join(cell.data for _, cell in run)):
        places = " ".join(f"{MARGIN + (first + offset) * WIDTH:.1f}" for offset in range(*word.span()))
        parts.append(f'<text x="{places}" y="{top + 14}" fill="{ink}">{escape(word[0])}</text>')
    return parts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as playground:
        Path(__file__).with_name("game.svg").write_text(draw(play(Path(playground))))
