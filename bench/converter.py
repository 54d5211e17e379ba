"""Samples a second from the mirror's `Converter` and from NLE's, on the recordings named or else on NLE's own."""

import importlib
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

LENGTH, ROWS, COLUMNS, RUNS = 32, 24, 80, 9


def rate(dataset: Any, paths: list[Path]) -> float:
    shapes = [(LENGTH, ROWS, COLUMNS)] * 2 + [(LENGTH, 2)] + [(LENGTH,)] * 3
    arrays = [np.zeros(shape, kind) for shape, kind in zip(shapes, ("u1", "i1", "i2", "i8", "u1", "i4"), strict=True)]
    samples, started = 0, time.process_time()
    for path in paths:
        converter = dataset.Converter(ROWS, COLUMNS, int(path.suffixes[-2].removeprefix(".ttyrec") or 1))
        converter.load_ttyrec(str(path))
        while not (left_over := converter.convert(*arrays)):
            samples += LENGTH
        samples += LENGTH - left_over
    return samples / (time.process_time() - started)


def main() -> None:
    datasets = [importlib.import_module(name) for name in ("luckstone.nle.dataset", "nle.dataset")]
    bundled = Path(str(datasets[1].__file__)).parents[1].glob("tests/*.ttyrec*.bz2")
    paths = [Path(name) for name in sys.argv[1:]] or sorted(bundled)
    for dataset in datasets:
        print(f"{dataset.__name__:22} {max(rate(dataset, paths) for _ in range(RUNS)):9,.0f}")


if __name__ == "__main__":
    main()
