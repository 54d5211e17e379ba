#!/usr/bin/env python3
"""Plays each probe many times and compares its outcomes with those recorded from NetHack 3.6.7."""

from __future__ import annotations

import argparse
import importlib
import itertools
import json
import os
import secrets
import sys
import time
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.dont_write_bytecode = True

from compare import Histogram, difference  # noqa: E402
from driver import Game, Unsuitable  # noqa: E402
from probe import REGISTRY, Probe  # noqa: E402

ABSENT = "(absent)"
SEEDS_PER_TRIAL = 40


def load(suite: Path) -> None:
    sys.path.insert(0, str(suite / "probes"))
    for file in sorted((suite / "probes").glob("[!_]*.py")):
        importlib.import_module(file.stem)


def sample(probe: Probe, backend: str, trials: int, seed: int) -> dict[str, Histogram]:
    game = Game(backend, probe.hero, probe.wizard, probe.spawn, probe.options)
    first = seed * 10_000_019 + zlib.crc32(probe.name.encode())
    outcomes = []
    try:
        for game_seed in itertools.count(first):
            try:
                game.start(game_seed)
                outcomes.append(probe.play(game))
            except Unsuitable:
                if game_seed - first > SEEDS_PER_TRIAL * (len(outcomes) + 10):
                    break
                continue
            except Exception as error:
                raise RuntimeError(f"seed {game_seed}: {error!r}; last shown: {game.log[-3:]}") from error
            if len(outcomes) == trials:
                features = sorted({feature for outcome in outcomes for feature in outcome})
                return {f: dict(sorted(Counter(str(o.get(f, ABSENT)) for o in outcomes).items())) for f in features}
        raise RuntimeError(f"only {len(outcomes)} of {trials} games could be set up; last shown: {game.log[-3:]}")
    finally:
        game.raw.close()


def attempt(index: int, args: argparse.Namespace) -> tuple[dict[str, Histogram] | str, float]:
    probe, started = REGISTRY[index], time.process_time()
    if args.backend == "nle":  # It prints a warning at every start in wizard mode.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    trials = probe.trials * (2 if args.record else 1)
    try:
        return sample(probe, args.backend, trials, args.seed), time.process_time() - started
    except Exception as error:
        return str(error), time.process_time() - started


def differences(reference: dict[str, Histogram], actual: dict[str, Histogram]) -> list[str]:
    def column(table: dict[str, Histogram], feature: str) -> Histogram:
        return table.get(feature) or {ABSENT: sum(next(iter(table.values()), {"": 1}).values())}

    found = ((f, difference(column(reference, f), column(actual, f))) for f in sorted({*reference, *actual}))
    return [f"{feature}: {text}" for feature, text in found if text]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="areas or beginnings of probe names (default: all)")
    parser.add_argument("--backend", default="luckstone.nle", help="'nle' plays the original")
    parser.add_argument("--suite", type=Path, default=Path(__file__).parent)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6) + 1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--sixteenth", type=int, choices=range(16), help="play only that part of the probes")
    parser.add_argument("--record", action="store_true", help="rewrite the references from the original")
    parser.add_argument("--verbose", action="store_true", help="print every outcome and time")
    args = parser.parse_args()
    if args.record:
        args.backend, args.seed = "nle", 0
    load(args.suite)
    chosen = [n for n, p in enumerate(REGISTRY) if not args.names or p.name.startswith(tuple(args.names))]
    chosen = chosen if args.sixteenth is None else chosen[args.sixteenth :: 16]
    if not chosen:
        parser.error("no probe has such a name")

    print(f"{args.backend}, --seed {args.seed}", flush=True)
    failed = 0
    with ProcessPoolExecutor(args.jobs, initializer=load, initargs=(args.suite,)) as pool:
        for index, (result, seconds) in zip(chosen, pool.map(partial(attempt, args=args), chosen), strict=False):
            name = REGISTRY[index].name
            file = args.suite / "reference" / (name.split(".")[0] + ".json")
            references = json.loads(file.read_text()) if file.exists() else {}
            if isinstance(result, str):
                problems = [result]
            elif args.record:
                problems = []
                current = {p.name for p in REGISTRY}
                rows = sorted((k, v) for k, v in {**references, name: result}.items() if k in current)
                file.write_text("{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in rows) + "\n}\n")
            else:
                problems = differences(references[name], result) if name in references else ["no reference"]
            failed += bool(problems)
            if args.verbose:
                print(f"{name} ({seconds:.1f} s) {result}", flush=True)
            if problems:
                print(f"FAIL {name}", *problems[:6], sep="\n    ", flush=True)
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
