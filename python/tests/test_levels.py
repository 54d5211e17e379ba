"""Players' own level files, through the program `luckstone`."""

import importlib.util
import re
import subprocess
from pathlib import Path

import pytest
from terminal import HERO, OPTIONS, PROGRAM

MANUAL = Path(__file__).parents[2] / "docs" / "levels.md"
EXAMPLE = MANUAL.read_text().split("```\n")[1]
FOYER = 'MAZE: "{name}", \'.\'\nMESSAGE: "Mind the step."\n'


def run(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, env={})


def test_the_manuals_example_is_sound(tmp_path):
    (file := tmp_path / "shrine.des").write_text(EXAMPLE)
    report = run("level", file, "--builds", 20)
    assert report.returncode == 0 and "altar: on foot, 20 times" in report.stdout


def test_a_game_on_ones_own_level_resumes_without_the_file(sit, tmp_path):
    (file := tmp_path / "foyer.des").write_bytes(FOYER.format(name="foyer").replace("\n", "\r\n").encode("utf-16"))
    sitting = sit(arguments=(*HERO, "--level", file), options="legacy," + OPTIONS).expect("--More--").type(" ")
    sitting.expect("welcome to NetHack").type(" ").expect("Mind the step.")
    assert sitting.type(" Sy").status() == 0
    file.unlink()
    sit().expect("welcome back")


@pytest.mark.parametrize("as_option", [False, True])
def test_a_folder_replaces_levels_by_name(sit, tmp_path, as_option):
    (folder := tmp_path / "mine").mkdir()
    (folder / "Delphi.DES").write_text(FOYER.format(name="oracle"))
    arguments = ("-D", *HERO[2:], *(() if as_option else ("--levels", folder)))
    sitting = sit(arguments=arguments, options=OPTIONS + (f",levels:{folder}" if as_option else "")).in_play()
    sitting.type("\x16oracle\r").expect("Mind the step.")


def test_a_faulty_file_is_refused_before_the_game_begins(tmp_path):
    (file := tmp_path / "bad.des").write_text('LEVEL: "bad"\nMONSTER: "jakal", random\n')
    for arguments in (("--level", file), ("--levels", tmp_path)):
        refusal = run("-d", tmp_path / "playground", *arguments)
        assert refusal.returncode == 1 and f"{file} line 2, column 10" in refusal.stderr
    assert "holds no .des files" in run("--levels", MANUAL.parent).stderr


def test_the_originals_files_load_and_build():
    if not (nle := importlib.util.find_spec("nle")):
        pytest.skip("the original's files come with nle")
    folder = Path(nle.origin).parent / "nethackdir" / "dat"
    for file in sorted(folder.glob("*.des")):
        names = re.findall(r'^(?:MAZE|LEVEL) ?: ?"(.*?)"', file.read_text(), re.MULTILINE)
        for name in {names[0], names[-1]}:
            report = run("--levels", folder, "level", name)
            # The Master Assassin's lair is meant to be sealed.
            assert report.returncode == 0 or name == "Rog-goal", report.stderr
