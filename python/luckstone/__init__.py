"""NetHack 3.6.7, written anew in Rust. `luckstone.nle` mirrors the NetHack Learning Environment."""

from luckstone._core import VERSION

__version__ = VERSION
