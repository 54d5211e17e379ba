"""The `luckstone` command that comes with the Python package."""

import subprocess
import sys


def command(*words):
    return subprocess.run([sys.executable, "-m", "luckstone", *words], capture_output=True, text=True)


def test_it_answers_and_fails_as_the_program_does():
    found = command("lookup", "sergeant")
    assert found.returncode == 0 and "sergeant" in found.stdout.lower()
    refused = command("lookup", "sergaent")
    assert refused.returncode == 1 and refused.stderr.startswith("luckstone: ")
    assert command("--no-such-flag").returncode == 2
