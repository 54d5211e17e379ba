import pytest


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path_factory, monkeypatch):
    """A `Nethack` records into the current folder by default."""
    monkeypatch.chdir(tmp_path_factory.mktemp("current"))
