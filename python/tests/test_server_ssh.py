"""The server as the real `ssh` finds it."""

import shutil
import subprocess

import pytest
from serving import OPTIONS, PASSWORD, Visitor, ssh_command
from terminal import ALTERNATE_SCREEN_OFF, PATIENCE

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs ssh")


def new_key(path, kind="ed25519"):
    subprocess.run(["ssh-keygen", "-q", "-t", kind, "-N", "", "-f", path], check=True)
    return path


@pytest.fixture
def key(server, tmp_path):
    """That of a player called Ada, pasted as from another system."""
    path = new_key(tmp_path / "key")
    text = "\ufeff# mine\r\n  " + path.with_suffix(".pub").read_text().replace("\n", " \r\n")
    assert server.player("Ada").post("/account/keys", text=text).status == 200
    return path


def test_a_password_gives_the_terminal_game(server, sit):
    server.player("Ada")
    game = sit(command=ssh_command(server, "ada"))
    for password in ("a wrong one", PASSWORD):
        game.expect("password:")
        game.type(password + "\r")
    game.see("Ada the Stripling")
    game.type("  i")
    game.see("long sword")
    game.type("\x1b[B\r")
    game.see("Do what with")
    game.resize(20, 60)
    game.see("The terminal is 60x20")
    game.resize(24, 80)
    game.see("Do what with")
    spectator = Visitor(server).open("watch/Ada/own")
    spectator.until(lambda screen: "Do what with" in str(screen.get("menu")))
    game.type("\x03")
    game.expect(ALTERNATE_SCREEN_OFF)
    assert game.process.wait(PATIENCE) == 0


@pytest.mark.parametrize("kind", ["ed25519", "ecdsa", "rsa"])
def test_a_key_gives_the_daily_game(server, sit, tmp_path, kind):
    key, ada = new_key(tmp_path / "key", kind), server.player("Ada", OPTIONS + ",screen_reader")
    ada.post("/account/keys", text=key.with_suffix(".pub").read_text())
    game = sit(command=ssh_command(server, "Ada+daily", key))
    game.expect("Press Tab")
    game.expect("welcome to NetHack")
    assert "/watch/Ada/daily" in ada.get("/watch").text and "\x1b[" not in game.output


def test_a_key_opens_only_its_own_account(server, key, tmp_path):
    bob = server.player("Bob")
    assert "Line 1 is not a public key" in bob.post("/account/keys", text=key.read_text()).text
    for name, offered in [("Bob", key), ("Ada", new_key(tmp_path / "other")), ("Nobody", key)]:
        refused = subprocess.run(ssh_command(server, name, offered), capture_output=True, text=True, timeout=PATIENCE)
        assert refused.returncode == 255 and "Permission denied" in refused.stderr


def test_failed_sign_ins_on_the_site_count_here_too(server, sit):
    for _ in range(10):
        Visitor(server).post("/sign-in", name="Nobody", password=PASSWORD)
    sit(command=ssh_command(server, "Nobody")).expect("Too many sign-ins have failed")


@pytest.mark.parametrize(
    ("flags", "command", "complaint"),
    [
        ([], ["echo", "hello"], "the game and nothing else"),
        (["-tt"], ["echo", "hello"], "the game and nothing else"),
        (["-T"], [], "needs a terminal"),
        (["-s"], ["sftp"], "subsystem request failed"),
        (["-W", "127.0.0.1:{port}"], [], "forwarding failed"),
        (["-N", "-o", "ExitOnForwardFailure=yes", "-R", "0:127.0.0.1:{port}"], [], "forwarding failed"),
    ],
)
def test_nothing_but_the_game_is_offered(server, key, flags, command, complaint):
    flags = [flag.format(port=server.port) for flag in flags]
    words = [*ssh_command(server, "Ada", key, flags), *command]
    refused = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE)
    assert refused.returncode and complaint in refused.stdout + refused.stderr and "hello" not in refused.stdout
