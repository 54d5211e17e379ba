"""The `luckstone` command."""

import signal
import sys

from luckstone import _core


def main() -> int:
    # Python's own handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.command(["luckstone", *sys.argv[1:]], _core.__file__)


if __name__ == "__main__":
    sys.exit(main())
