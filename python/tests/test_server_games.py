"""Games on the server: keeping them, watching them, and what is left of them."""

import json
import re
import signal
import socket
import subprocess
import threading

import pytest
from serving import ESCAPE, OPTIONS, PASSWORD, Visitor, eventually
from terminal import PROGRAM

REST = "s" + ESCAPE


def test_a_new_connection_takes_the_game_up_in_the_same_prompt(server):
    ada = server.player()
    first = ada.play().type(REST * 3 + "d")
    second = ada.play()
    assert second.place == first.place and second.screen["prompt"]["kind"] == "item"
    assert "somewhere else" in first.farewell()["text"]


def test_signing_up_keeps_the_game_and_renames_the_hero(server):
    guest = server.player()
    before, old = guest.play().type(REST * 3), Visitor(server, **guest.headers)
    assert guest.post("/sign-up", name="Ada", password=PASSWORD).status == 303
    elsewhere = Visitor(server)
    elsewhere.post("/sign-in", name=" ada ", password=PASSWORD)
    after = elsewhere.play()
    assert after.place[:3] == before.place[:3]
    assert after.screen["figures"][0]["text"] == "Ada the Stripling"
    assert "Ada" not in old.get("/account").text


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_every_game_outlasts_the_server(server, how):
    players = [server.player() for _ in range(3)]
    games = [player.play().type(REST * number + "d") for number, player in enumerate(players)]
    status = server.stop(how)
    if how == signal.SIGTERM:
        assert status == 0 and all(game.farewell()["reason"] == "stopping" for game in games)
    server.start()
    assert [player.play().place for player in players] == [game.place for game in games]


def test_an_idle_game_is_saved_and_unloaded(serve):
    server = serve("--idle-seconds", "3")
    ada = server.player()
    game = ada.play().type(REST * 2)
    assert "idle" in game.farewell()["text"]
    eventually(lambda: server.figure("games_loaded") == 0)
    assert ada.play().place == game.place


def test_a_damaged_save_stops_one_player_and_is_left_alone(server):
    ada, bob = server.player(), server.player()
    ada.play().type("S").press("y").farewell()
    files = [server.folder / "save" / "game-1" / name for name in ("game.save", "game.spare")]
    for file in files:
        file.write_text("rubbish")
    assert "log says why" in ada.open("play/own").farewell()["text"]
    assert bob.play().type(REST).turn > 1
    assert "cannot resume" in server.log.read_text() and files[0].read_text() == "rubbish"


def test_the_status_obeys_the_players_options(server):
    styled = server.player(options=OPTIONS + "\nOPTIONS=time,hilite_status:time/always/red").play().screen
    assert styled["figures"] and styled["vitals"]["turn_style"] == "red"
    hidden = server.player(options=OPTIONS + "\nOPTIONS=time,!status_updates").play().screen
    assert not hidden["figures"] and hidden["vitals"]["turn_style"] is None


def test_a_spectator_sees_the_game_and_cannot_touch_it(server):
    game = server.player("Ada").play().type(REST)
    assert "/watch/Ada/own" in Visitor(server).get("/watch").text
    spectator = server.player().open("watch/Ada/own").until(lambda screen: "vitals" in screen)
    spectator.press(REST * 5)
    game.type("d")
    assert spectator.until(lambda screen: screen["prompt"]["kind"] == "item").place == game.place
    assert game.turn <= 3
    game.type(ESCAPE + "S").press("y")
    assert "not being played" in spectator.farewell()["text"]


def test_a_spectator_who_reads_nothing_holds_no_one_up(server):
    game = server.player("Ada").play()
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            b"GET /socket/watch/Ada/own HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert deaf.recv(12) == b"HTTP/1.1 101"
        for _ in range(200):
            assert game.type("i").screen["menu"] and not game.type(ESCAPE).screen["menu"]


def test_a_finished_game_is_listed_logged_and_replayed(server):
    game = server.player("Ada").play()
    first = game.place
    last = game.type(REST * 3).place
    farewell, anyone = game.finish(), Visitor(server)
    link = f"/games/{farewell['game']}"
    for path in ("/", "/scores", "/scores?pack=classic&role=Valkyrie", "/players/ada"):
        assert link in anyone.get(path).text
    for path in (
        "/scores?role=Wizard",
        "/scores?pack=slashem",
        "/scores?day=2000-01-01",
        "/scores?role=%27+OR+1%3D1--",
    ):
        assert link not in anyone.get(path).text
    assert "Ada, lawful female dwarven Valkyrie" in anyone.get(f"{link}/dumplog").text
    xlog = anyone.get("/xlogfile").text
    assert "name=Ada\tdeath=quit" in xlog and anyone.get("/xlogfile", Range="bytes=8-").text == xlog[8:]
    assert re.fullmatch(
        rf"lltype=2048\tplayer=Ada\trole=Val\t.*\tmessage=\S+{link}/dumplog\n", anyone.get("/livelog").text
    )

    replay = anyone.open(f"replay/{farewell['game']}").until(lambda screen: "vitals" in screen)
    for key, place in [(0, first), (6, last), (0, first)]:
        assert replay.send(seek=key).until(lambda screen, key=key: screen["answered"] == key).place == place
    replay.send(seek=10**9).until(lambda screen: screen["answered"] == replay.told["length"])


def test_a_variant_has_its_own_board_and_xlogfile(server):
    link = "/games/{game}".format(**server.player(options=OPTIONS + ",pack:sporkhack").play().finish())
    anyone = Visitor(server)
    assert link in anyone.get("/scores?pack=sporkhack").text and link not in anyone.get("/scores").text
    assert "death=quit" in anyone.get("/xlogfile/sporkhack").text and not anyone.get("/xlogfile").text
    assert anyone.get("/xlogfile/..%2F..").status == 404


def test_the_daily_dungeon_is_the_same_for_all_and_played_once(serve):
    server = serve(seed=())
    ada = server.player()
    bob = server.player(options="OPTIONS=role:wiz,race:elf,pack:slashem,playmode:explore,pettype:none,time")
    own, hers, his = ada.play(), ada.play("daily"), bob.play("daily")
    assert hers.screen["inventory"] == his.screen["inventory"] and hers.place[0] == his.place[0]
    assert hers.place[3] != own.place[3]
    link = "/games/{game}".format(**hers.finish())
    assert link in ada.get(re.search(r"/scores\?day=[-\d]+", ada.get("/").text)[0]).text
    assert "played today's" in ada.open("play/daily").farewell()["text"]
    assert ada.play().place == own.place


def test_a_players_words_stay_text(server):
    words = "<script>alert(1)</script>"
    game = server.player("Ada", OPTIONS + f"\nOPTIONS=fruit:\x1b[2J{words}").play()
    link = "/games/{game}".format(**game.type(f"#annotate\r{words}\r").finish())
    page, text = Visitor(server).get(link), Visitor(server).get(f"{link}/dumplog")
    assert "&lt;script&gt;alert" in page.text and words not in page.text
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    assert words in text.text and ESCAPE not in text.text
    assert text.getheader("Content-Type").startswith("text/plain")


def test_a_backup_taken_in_mid_play_resumes(serve, tmp_path):
    server = serve()
    ada = server.player("Ada")
    ada.play().finish()
    turn, is_done = ada.play().type(REST).turn, threading.Event()

    def keep_saving():
        while not is_done.is_set():
            ada.play().type("S").press("y").farewell()

    saving = threading.Thread(target=keep_saving)
    saving.start()
    copies = [tmp_path / f"copy{number}" for number in range(5)]
    statuses = [subprocess.run([PROGRAM, "backup", "-d", server.folder, copy]).returncode for copy in copies]
    is_done.set()
    saving.join()
    assert not any(statuses)
    for copy in copies:
        visitor = Visitor(serve(folder=copy), **ada.headers)
        game = visitor.play().type(ESCAPE)
        assert game.turn == turn and not re.search("trick|damage", str(game.screen["history"]))
        assert "Ada, lawful" in visitor.get("/games/1/dumplog").text
        assert (copy / "ssh_host_key").read_text() == (server.folder / "ssh_host_key").read_text()
    again = subprocess.run([PROGRAM, "backup", "-d", server.folder, copies[0]], capture_output=True, text=True)
    assert again.returncode == 1 and "exists already" in again.stderr


def test_operators_get_health_figures_and_logs(server):
    server.player("Ada").play().type(REST)
    assert Visitor(server).get("/health").text == "ok\n"
    assert server.figure("games_loaded") == 1
    eventually(lambda: server.figure("key_seconds_count") >= 2)
    events = [json.loads(line) for line in server.log.read_text().splitlines()]
    assert [event["message"] for event in events] == ["started", "signed up", "loaded"]
    assert PASSWORD not in server.log.read_text()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--http", "0", "--ssh", "0"], "another server is using"),
        (["--http", "{port}", "--ssh", "0"], "cannot listen on"),
        (["--http", "nonsense"], "write a port"),
        (["--public-url", "example.org/game"], "not a site's address"),
    ],
)
def test_a_server_that_cannot_start_says_why(server, arguments, complaint):
    given = [argument.format(port=server.port) for argument in arguments]
    failed = subprocess.run([PROGRAM, "serve", "-d", server.folder, *given], capture_output=True, text=True)
    assert failed.returncode and complaint in failed.stderr
