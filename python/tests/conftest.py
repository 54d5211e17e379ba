import pytest
from serving import Server
from terminal import Sitting


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path_factory, monkeypatch):
    """A `Nethack` records into the current folder by default."""
    monkeypatch.chdir(tmp_path_factory.mktemp("current"))


@pytest.fixture
def sit(tmp_path):
    """Starts the program on a pseudo-terminal, with `tmp_path` for its playground and its HOME."""
    sittings = []
    yield lambda **arguments: sittings.append(Sitting(tmp_path, **arguments)) or sittings[-1]
    for sitting in sittings:
        sitting.process.kill()
        sitting.process.wait()


@pytest.fixture
def serve(tmp_path):
    """Starts a server, with those arguments."""
    servers = []

    def start(*arguments, folder=None, seed=("--seed", "1")):
        servers.append(Server(folder or tmp_path / f"server{len(servers)}", *seed, *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        assert "panicked" not in server.log.read_text()


@pytest.fixture
def server(serve):
    return serve()
