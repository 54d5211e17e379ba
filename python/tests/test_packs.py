"""Packs, through the program `luckstone` and through Python's options."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from terminal import HERO, OPTIONS, PROGRAM

from luckstone.nle import nethack

GUIDE = Path(__file__).parents[2] / "docs" / "pack-guide.md"


def run(*arguments, cwd=None):
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, env={}, cwd=cwd, timeout=60)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def pack(tmp_path):
    assert run("pack", "new", folder := tmp_path / "mine")[0] == 0
    return folder


def follow(transcript, folder):
    for step in transcript.split("$ ")[1:]:
        command, *promised = step.splitlines()
        program, *arguments = shlex.split(command)
        if program == "sed":
            _, old, new, _ = arguments[1].split("/")
            (file := folder / arguments[2]).write_text(file.read_text().replace(old, new))
        else:
            printed = run(*arguments, cwd=folder)[1]
            assert promised and all(line in printed for line in promised), printed


def test_the_guide_builds_a_variant_that_plays(sit, tmp_path):
    blocks = re.findall(r"(?:^`(\S+)`:\n\n)?^```\w*\n(.*?)^```", GUIDE.read_text(), re.MULTILINE | re.DOTALL)
    assert len(blocks) == 10
    for name, text in blocks:
        if name:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        else:
            follow(text, tmp_path)
    sitting = sit(arguments=("-D", *HERO[2:], "--pack", f"{tmp_path}/bakery+gluttons")).in_play()
    sitting.type("\x17rolling pin\r").expect("a rolling pin").type("\x16ovens\r").expect("You smell fresh bread.")


def test_a_pack_is_chosen_in_the_options_with_a_role_of_its_own(sit):
    sit(arguments=("-u", "Ada-pirate-@"), options=OPTIONS + ",pack:NotdNetHack").expect("Pirate")


def test_a_new_pack_is_sound_and_is_never_made_over_other_files(pack):
    assert run("pack", "check", pack) == (0, "No faults. New species: 1; new items: 0; levels: 0.\n")
    assert "has files in it already" in run("pack", "new", pack)[1]
    assert "will not do as a name" in run("pack", "new", pack.parent / "my pack")[1]


def test_the_list_has_every_pack_and_switch():
    names = re.findall(r"^(\w+)  ", listing := run("pack", "list")[1], re.MULTILINE)
    assert len(names) == 9 and "slashem+nofirearms" in listing


def test_a_conflict_or_a_slip_is_refused_before_the_game_begins(tmp_path):
    status, text = run("-d", tmp_path, "--pack", "slashem", "--pack", "unnethack")
    assert status == 1 and "slashem and unnethack conflict" in text
    assert 'did you mean "wazhack"?' in run("--pack", "wazhak")[1]
    assert 'did you mean "firearms"?' in run("--pack", "slashem+firearm")[1]
    assert 'did you mean "sergeant"?' in run("lookup", "sargeant")[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_pack_reads_the_same_however_it_was_saved(pack, encoding):
    clean = run("lookup", "dire jackal", "--pack", pack)
    for file in list(pack.iterdir()):
        text = "# caf\xe9\r\n" + "".join(f" {line.upper()}  \r\n" for line in file.read_text().splitlines())
        file.unlink()
        (pack / file.name.upper()).write_bytes(text.encode(encoding))
    assert clean[0] == 0 and run("lookup", "dire jackal", "--pack", pack)[1].lower() == clean[1].lower()


def test_a_pack_reads_nothing_outside_its_folder_and_has_a_limit_of_size(pack):
    (secret := pack.parent / "secret.toml").write_text("[species.newt]\nspeed = 9")
    for make in (lambda path: path.symlink_to(secret), os.mkfifo):
        make(file := pack / "more.toml")
        assert "reads nothing outside its folder" in run("pack", "check", pack)[1]
        file.unlink()
    file.write_text("#" * (5 << 20))
    assert "over the limit of 4194304 bytes" in run("pack", "check", pack)[1]


def test_check_finds_faults_in_levels_and_in_the_plan(pack):
    (pack / "plan.toml").write_text('[landmark.den]\nbranch = "main"\nat = [2, 3]')
    assert "add the file den.des" in run("pack", "check", pack)[1]
    (pack / "den.des").write_text('LEVEL: "den"\nMONSTER: "dire jakal", random\n')
    assert "den.des line 2, column 10" in run("pack", "check", pack)[1]


def test_python_takes_packs_and_numbers_their_monsters_as_the_nearest_classic_ones():
    options = ("role:val", "race:hum", "gender:fem", "align:law", "nolegacy", "pettype:none", "pack:grunthack")
    game = nethack.Nethack(
        observation_keys=("glyphs", "screen_descriptions"), options=options, ttyrec=None, wizard=True
    )
    game.reset()
    for key in b"\x1b\x1b\x07peaceful elven sergeant\r":
        (glyphs, descriptions), _ = game.step(key)
    (glyph,) = glyphs[descriptions.view("S80")[..., 0] == b"peaceful elven sergeant"]
    assert nethack.permonst(nethack.glyph_to_mon(glyph)).mname == "sergeant"
    with pytest.raises(ValueError, match="conflict"):
        nethack.Nethack(options=(*options, "pack:evilhack"), ttyrec=None).reset()
