"""The constants, tables and glyph helpers under the one name that NLE gives them."""

from luckstone.nle._pynethack.constants import *  # noqa: F403
from luckstone.nle._pynethack.glyphs import *  # noqa: F403
from luckstone.nle._pynethack.tables import *  # noqa: F403
