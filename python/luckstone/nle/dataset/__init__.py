"""A mirror of `nle.dataset`: folders of recordings, indexed in SQLite and read in batches."""

from luckstone.nle._pyconverter import Converter, DamagedRecordingWarning
from luckstone.nle.dataset import dataset, db, populate_db
from luckstone.nle.dataset.dataset import TtyrecDataset
from luckstone.nle.dataset.populate_db import add_altorg_directory, add_nledata_directory

__all__ = [
    "Converter",
    "DamagedRecordingWarning",
    "TtyrecDataset",
    "add_altorg_directory",
    "add_nledata_directory",
    "dataset",
    "db",
    "populate_db",
]
