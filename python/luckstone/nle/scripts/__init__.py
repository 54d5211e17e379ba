"""A mirror of the tools for recordings in `nle.scripts`."""
