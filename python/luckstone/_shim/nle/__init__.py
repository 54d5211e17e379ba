"""Found first on the path that `luckstone.nle.install` hands on, so that worker processes get the mirror too."""

import luckstone.nle

luckstone.nle.install()
