"""The version of `nle` that is mirrored."""

__version__ = "1.3.0"
