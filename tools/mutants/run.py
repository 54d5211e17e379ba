"""Tries the mutants that cargo-mutants lists, with one build for all of them and not one each.

It needs Linux, `cargo install cargo-mutants` and `pip install tree-sitter tree-sitter-rust`. Verdicts are kept in
target/mutants, so a later run tries only the survivors; delete verdicts.json to begin again.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from building import COPY, SUITES, build, list_mutants
from weaving import Mutant

VERDICTS = COPY.parent / "verdicts.json"
# These play for seconds each, and check little but that nothing breaks.
SLOW_TESTS = re.compile(r"matrix|^journey|^levels|^sokoban")
MOST_MEMORY = 4 << 30


@dataclass
class Test:
    name: str
    seconds: float
    visits: dict[int, int]


class Server:
    """A suite's program, built with server.rs."""

    def __init__(self, program: str, folder: Path) -> None:
        self.process = subprocess.Popen(program, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        resource.prlimit(self.process.pid, resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        self.tests = self.answer()

    def answer(self) -> list[str]:
        return next(line for line in self.process.stdout or () if line.startswith("> ")).split()[1:]

    def ask(self, *words: object) -> list[str]:
        print(*words, file=self.process.stdin, flush=True)
        return self.answer()


class Trials:
    def __init__(self, program: str, folder: Path, patience: float) -> None:
        self.program, self.folder, self.patience = program, folder, patience
        self.local = threading.local()
        self.kills: dict[str, Counter[str]] = defaultdict(Counter)

    @property
    def server(self) -> Server:
        if not hasattr(self.local, "server"):
            self.local.server = Server(self.program, self.folder)
        server: Server = self.local.server
        return server

    def baseline(self, name: str) -> Test:
        server, start = self.server, time.perf_counter()
        passed, *visits = server.ask(name)
        if passed != "true":
            print(f"{name} fails with no mutant, and is left out")
            visits = []
        pairs = (visit.split(":") for visit in visits)
        return Test(name, time.perf_counter() - start, {int(site): int(count) for site, count in pairs})

    def verdict_on(self, mutant: Mutant, tests: list[Test]) -> str:
        """Tests that have killed its neighbours go first, and then those that come by most often for their time."""
        if (site := mutant.site) is None:
            return "unswitchable"
        kills = self.kills[mutant.listing["file"] + mutant.listing["function"]["function_name"]]
        visitors = [test for test in tests if site in test.visits]
        visitors.sort(key=lambda test: (-kills[test.name], test.seconds / test.visits[site] ** 0.5))
        spent = 0.0
        for test in visitors:
            if self.server.ask(test.name, site, mutant.choice, int(2 + 10 * test.seconds)) != ["true"]:
                kills[test.name] += 1
                return "caught"
            if (spent := spent + test.seconds) > self.patience:
                break
        return "missed" if visitors else "unreached"


def try_all(mutants: list[Mutant], trials: Trials, pattern: str) -> dict[str, str]:
    if not mutants:
        return {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        names = pool.submit(lambda: trials.server.tests).result()
        chosen = [name for name in names if re.search(pattern, name) and not SLOW_TESTS.search(name)]
        tests = list(pool.map(trials.baseline, chosen))
        return dict(pool.map(lambda mutant: (mutant.key, trials.verdict_on(mutant, tests)), mutants))


def suite_for(mutant: Mutant) -> str:
    return next(suite for pattern, suite in SUITES.items() if re.search(pattern, mutant.key))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", default="", help="use only the tests whose names match this")
    parser.add_argument("--only", default="", help="try only the mutants whose names match this")
    parser.add_argument("--patience", type=float, default=1, help="seconds of tests that a mutant must survive")
    arguments = parser.parse_args()
    mutants = list_mutants()
    verdicts: dict[str, str] = json.loads(VERDICTS.read_text()) if VERDICTS.exists() else {}
    try:
        programs = build(mutants, verdicts)
        for suite in SUITES.values():
            alive = [it for it in mutants if verdicts.get(it.key) not in ("caught", "unviable")]
            alive = [it for it in alive if re.search(arguments.only, it.key)]
            trials = Trials(programs[Path(suite).name], (COPY / suite).parent.parent, arguments.patience)
            verdicts |= try_all([it for it in alive if suite_for(it) == suite], trials, arguments.tests)
    finally:
        VERDICTS.write_text(json.dumps(verdicts, indent=0))
    mutants = [mutant for mutant in mutants if mutant.key in verdicts]
    for mutant in mutants:
        if verdicts[mutant.key] not in ("caught", "unviable"):
            print(f"{verdicts[mutant.key]}: {mutant.listing['name']}")
    print(dict(Counter(verdicts[mutant.key] for mutant in mutants)))


if __name__ == "__main__":
    main()
