"""Builds the test suites from a copy of the checkout that has every mutant woven in."""

import json
import os
import re
import subprocess
import tomllib
from collections import Counter
from pathlib import Path

from weaving import Mutant, mutant_at, weave

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
COPY = ROOT / "target/mutants/checkout"
# A mutant goes to the tests of the first pattern that its name matches.
SUITES = {"store/|trickery": "crates/runner/tests/sittings", "": "crates/rules/tests/scenarios"}
HARNESS = b"#![feature(custom_test_frameworks, test)]\n#![test_runner(server::serve)]\n"


def list_mutants() -> list[Mutant]:
    listed = json.loads(subprocess.check_output(["cargo", "mutants", "--workspace", "--list", "--json"], cwd=ROOT))
    # It lists the deletion of a struct's field whatever `examine_re` says.
    wanted = "|".join(tomllib.loads((ROOT / ".cargo/mutants.toml").read_text())["examine_re"])
    listed = [listing for listing in listed if re.search(wanted, listing["name"])]
    seen: Counter[str] = Counter()
    mutants = []
    for number, listing in enumerate(listed):
        key = listing["file"] + ": " + listing["name"].split(": ", 1)[1]
        seen[key] += 1
        mutants.append(Mutant(number, listing, f"{key} #{seen[key]}"))
    return mutants


def read_checkout() -> dict[str, bytes]:
    names = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True).splitlines()
    return {name: (ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()}


def write_copy(checkout: dict[str, bytes], mutants: list[Mutant]) -> None:
    """Files that would not change keep their dates, and so are not compiled again."""
    files = dict(checkout)
    for name in {mutant.listing["file"] for mutant in mutants}:
        files[name] = weave(files[name], [mutant for mutant in mutants if mutant.listing["file"] == name])
    files["Cargo.toml"] = files["Cargo.toml"].replace(b'"deny"', b'"allow"')
    files["crates/content/src/lib.rs"] += b"pub mod switch;\n"
    files["crates/content/src/switch.rs"] = (HERE / "switch.rs").read_bytes()
    for suite in SUITES.values():
        files[f"{suite}/main.rs"] = HARNESS + files[f"{suite}/main.rs"] + b"mod server;\n"
        files[f"{suite}/server.rs"] = (HERE / "server.rs").read_bytes()
    for name, text in files.items():
        if not (COPY / name).exists() or (COPY / name).read_bytes() != text:
            (COPY / name).parent.mkdir(parents=True, exist_ok=True)
            (COPY / name).write_bytes(text)


def build(mutants: list[Mutant], verdicts: dict[str, str]) -> dict[str, str]:
    """Leaves out, as unviable, each mutant that the compiler refuses. Returns each suite's program."""
    command = ["cargo", "test", "--workspace", "--no-run", "--message-format=json", "--quiet"]
    command += [f"--test={Path(suite).name}" for suite in SUITES.values()]
    environment = os.environ | {"RUSTC_BOOTSTRAP": "scenarios,sittings", "CARGO_PROFILE_DEV_DEBUG": "false"}
    # It is read once, so that work on it can go on meanwhile.
    checkout = read_checkout()
    while True:
        write_copy(checkout, [mutant for mutant in mutants if verdicts.get(mutant.key) != "unviable"])
        cargo = subprocess.run(command, cwd=COPY, env=environment, stdout=subprocess.PIPE)
        reports = [json.loads(line) for line in cargo.stdout.splitlines()]
        if cargo.returncode == 0:
            return {it["target"]["name"]: it["executable"] for it in reports if it.get("executable")}
        errors = [it["message"] for it in reports if it.get("message", {}).get("level") == "error"]
        spans = [span for error in errors for span in error["spans"] if (COPY / span["file_name"]).exists()]
        refused = [
            mutant_at((COPY / it["file_name"]).read_bytes(), it["byte_start"]) for it in spans if it["is_primary"]
        ]
        if all(number is None for number in refused):
            raise SystemExit("".join(error["rendered"] for error in errors))
        verdicts |= {mutants[number].key: "unviable" for number in refused if number is not None}
