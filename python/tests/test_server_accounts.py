"""Accounts on the server, and its limits."""

import contextlib
import socket
import sqlite3
import subprocess

import pytest
from serving import ESCAPE, OPTIONS, PASSWORD, Visitor
from terminal import PROGRAM
from websockets.exceptions import ConnectionClosed, InvalidStatus

BEHIND_A_PROXY = ("--public-url", "https://Example.org:443/")


def behind(server, address):
    return Visitor(server, **{"X-Forwarded-For": f"10.0.0.1, {address}"})


def test_names_and_passwords_have_rules(server):
    server.player("Ada")
    for name, password, complaint in [
        ("ADA", PASSWORD, "taken"),
        ("<b>x</b>", PASSWORD, "A name is"),
        ("../etc", PASSWORD, "A name is"),
        ("Bob-wiz", PASSWORD, "A name is"),
        ("x" * 17, PASSWORD, "A name is"),
        ("guest9", PASSWORD, "Only guests"),
        ("Bob", "short", "A password has"),
    ]:
        answer = Visitor(server).post("/sign-up", name=name, password=password)
        assert answer.status == 400 and complaint in answer.text and "<b>x" not in answer.text


def test_the_database_holds_no_password_and_no_token(server):
    token = server.player("Ada").headers["Cookie"].split("=")[1]
    with contextlib.closing(sqlite3.connect(server.folder / "server.sqlite")) as database:
        dump = "\n".join(database.iterdump())
    assert "$argon2id$" in dump and PASSWORD not in dump and token not in dump.lower()
    assert all((server.folder / name).stat().st_mode & 0o077 == 0 for name in ("server.sqlite", "ssh_host_key"))


def test_cookies_are_hidden_from_scripts_and_secure_behind_tls(serve):
    plain, secure = (Visitor(serve(*given)).post("/guest").getheader("Set-Cookie") for given in ((), BEHIND_A_PROXY))
    assert all("HttpOnly" in cookie and "SameSite=Lax" in cookie for cookie in (plain, secure))
    assert secure.startswith("__Host-") and "Secure" in secure and "Secure" not in plain


@pytest.mark.parametrize("arguments", [(), BEHIND_A_PROXY])
def test_another_site_can_neither_play_nor_post(serve, arguments):
    server = serve(*arguments)
    ada = server.player()
    for origin in ("https://elsewhere.example", "null", server.url + ".example"):
        stranger = Visitor(server, Origin=origin, **ada.headers)
        assert stranger.post("/account/options", text="").status == 403
        with pytest.raises(InvalidStatus, match="403"):
            stranger.play()
    assert Visitor(server, Origin="https://example.org" if arguments else server.url, **ada.headers).play().turn == 1


def test_no_one_plays_without_signing_in(server):
    ada = server.player("Ada")
    kept, game = dict(ada.headers), ada.play()
    ada.post("/sign-out")
    assert game.farewell()["reason"] == "saved"
    for headers in ({}, {"Cookie": "luckstone=1"}, kept):
        with pytest.raises(InvalidStatus, match="401"):
            Visitor(server, **headers).play()
    server.player()
    assert Visitor(server).post("/sign-in", name="Guest2", password="").status == 400


def test_a_new_password_signs_out_every_other_browser(server):
    ada, other = server.player("Ada"), Visitor(server)
    other.post("/sign-in", name="Ada", password=PASSWORD)
    assert ada.post("/account/password", old="a wrong one", new="battery staple").status == 400
    assert ada.post("/account/password", old=PASSWORD, new="battery staple").status == 200
    assert "Sign out" in ada.get("/account").text and "Sign out" not in other.get("/account").text
    assert other.post("/sign-in", name="Ada", password="battery staple").status == 303


def test_an_operator_resets_a_password(server):
    ada = server.player("Ada")
    new = subprocess.check_output([PROGRAM, "reset-password", "-d", server.folder, "ada"], text=True).strip()
    assert "Sign out" not in ada.get("/account").text
    assert [ada.post("/sign-in", name="Ada", password=each).status for each in (PASSWORD, new)] == [400, 303]


def test_options_are_the_players_own_but_confined(server, tmp_path):
    ada = server.player()
    lines = [OPTIONS, "options = playmode:debug ", f"OPTIONS=levels:{tmp_path}", "OPTIONS=name:Bob", "BIND=x:inventory"]
    notes = ada.post("/account/options", text="\ufeff" + "\r\n".join(lines)).text
    assert "line 2" in notes and "wizard mode is not allowed" in notes and "naming a file" in notes
    game = ada.play()
    assert game.screen["figures"][0]["text"].startswith("Guest1 ")
    assert game.type("x").screen["prompt"]["kind"] == "menu"
    assert game.type(ESCAPE + "\x17").screen["prompt"]["kind"] == "command"
    assert "limited to" in ada.post("/account/options", text="x" * 140_000).text


def test_failed_sign_ins_are_limited_by_address(serve):
    server = serve(*BEHIND_A_PROXY)
    server.player("Ada")
    guesser = behind(server, "192.0.2.1")
    statuses = [guesser.post("/sign-in", name="Nobody", password="a wrong one").status for _ in range(12)]
    assert statuses[:10] == [400] * 10 and statuses[-1] == 429
    assert "Too many sign-ins" in guesser.post("/sign-in", name="Ada", password=PASSWORD).text
    assert behind(server, "192.0.2.2").post("/sign-in", name="Ada", password=PASSWORD).status == 303


def test_new_accounts_are_limited_by_network(serve):
    server = serve(*BEHIND_A_PROXY)
    statuses = [behind(server, f"2001:db8::{number:x}").post("/guest").status for number in range(21)]
    assert statuses == [200] * 20 + [429]


def test_connections_and_games_are_limited(serve):
    server = serve("--max-games", "1", "--max-per-address", "1", "--max-connections", "9", *BEHIND_A_PROXY)
    game, bob = server.player("Ada").play(), server.player()
    assert "all the 1 games" in bob.open("play/own").farewell()["text"]
    watching = [behind(server, "192.0.2.1").open("watch/Ada/own").until(lambda screen: "vitals" in screen)]
    assert "Your address has" in behind(server, "192.0.2.1").open("watch/Ada/own").farewell()["text"]
    with contextlib.ExitStack() as held:
        for _ in range(20):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            if (refused := bob.get("/")).status != 200:
                break
        assert refused.status == 503 and "all the 9 connections" in refused.text
    assert game.type("s").turn > 1 and watching[0].until(lambda screen: screen["vitals"]["turn"] > 1)


@pytest.mark.parametrize("message", ["x" * 2000, "{", '{"key": 256}', '{"shell": 1}', "[" * 1000, b"\0"])
def test_a_bad_message_ends_the_connection_and_not_the_game(server, message):
    ada = server.player()
    game = ada.play().type("s" + ESCAPE)
    game.socket.send(message)
    assert "limit of 1024 bytes" in game.farewell()["text"]
    assert ada.play().place == game.place


def test_clicks_and_commands_that_mean_nothing_do_nothing(server):
    game = server.player().play()
    before = game.place
    for x, y in [(-128, -128), (127, 127), (0, 0), (80, 21)]:
        game.send(click={"x": x, "y": y}).send(look={"x": x, "y": y})
    game.send(command="quit\ry").send(command="wizwish").send(carried=0)
    assert game.type(ESCAPE * 2).place == before


def test_a_flood_of_keys_is_refused(server):
    ada = server.player()
    game = ada.play()
    with contextlib.suppress(ConnectionClosed):
        game.press(ESCAPE * 1500)
    assert "limit of 50 a second" in game.farewell()["text"]
    assert server.figure('refusals_total{limit="keys"}') == 1 and ada.play().turn == 1
