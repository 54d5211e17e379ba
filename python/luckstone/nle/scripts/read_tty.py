"""Lists the frames of a recording."""

from __future__ import annotations

import argparse
import bz2
import datetime
import gzip
import io
import os
import struct
import sys
import zlib
from collections.abc import Iterator

_CHANNELS = ("output", "key", "score")
_LONGEST_FRAME = 16 << 20


def getfile(filename: str) -> io.BufferedIOBase:
    """Opens a recording, unpacking it if its name says so. `-` is the standard input."""
    suffix = os.path.splitext(filename)[1].lower()
    if suffix in (".bz2", ".bzip2"):
        return bz2.BZ2File(filename)
    if suffix in (".gz", ".gzip"):
        return gzip.GzipFile(filename)
    return open(os.dup(0) if filename == "-" else filename, "rb")


def ttyframes(f: io.BufferedIOBase, tty2: bool = True) -> Iterator[tuple[float, int, bytes]]:
    """The time, channel and bytes of each frame. `tty2` is for versions 2 and 3."""
    layout = struct.Struct("<iiiB" if tty2 else "<iii")
    while header := f.read(layout.size):
        if len(header) < layout.size:
            raise OSError("The recording is cut short.")
        seconds, microseconds, length, channel = (*layout.unpack(header), 0)[:4]
        if min(seconds, microseconds, length) < 0 or length > _LONGEST_FRAME or channel >= len(_CHANNELS):
            raise OSError(f"Illegal header {seconds, microseconds, length, channel}; is the version right?")
        if len(data := f.read(length)) < length:
            raise OSError("The recording is cut short.")
        yield seconds + microseconds * 1e-6, channel, data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filename")
    parser.add_argument("-1", "--no_input", action="store_true", help="it is of version 1, without keys")
    arguments = parser.parse_args()
    try:
        with getfile(arguments.filename) as file:
            for seconds, channel, data in ttyframes(file, tty2=not arguments.no_input):
                shown = int.from_bytes(data[:4], "little", signed=True) if _CHANNELS[channel] == "score" else data
                print(f"{datetime.datetime.fromtimestamp(seconds):%F %T.%f} {_CHANNELS[channel]:6} {shown!r}")
    except BrokenPipeError:
        # The reader has had enough; this keeps the last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OSError, EOFError, zlib.error) as error:
        sys.exit(f"{arguments.filename}: {error}")


if __name__ == "__main__":
    main()
