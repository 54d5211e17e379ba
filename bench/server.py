#!/usr/bin/env python3
"""Has many players type at `luckstone serve` on loopback, kills it midway, and sees that no answered key is lost.

The players share the machine with the server, so they speak just enough WebSocket to be cheap. Each types at fixed
moments whether or not the last key was answered, and a key is timed from its moment until its screen has been read.
"""

from __future__ import annotations

import argparse
import collections
import gc
import http.client
import json
import random
import re
import resource
import selectors
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

# A hero who dies goes on, so that the load stays the same.
OPTIONS = "OPTIONS=role:@,race:@,gender:@,align:@,!legacy,time,playmode:explore"
ESCAPE = "\x1b"
# Without y, which would agree to die.
WALKING = "hjklub" * 5 + "ssi:" + ESCAPE * 4
ANSWERED = re.compile(rb'\{"screen":\{"answered":(\d+)')
TURN = re.compile(rb'"turn":(\d+)')


class Server:
    def __init__(self, program: Path, folder: Path) -> None:
        command = [str(program), "serve", "-d", str(folder), "--http", "0", "--ssh", "0"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rsplit(":", 1)[1].strip("/\n"))

    def new_guest(self) -> str:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/account/options", urlencode({"text": OPTIONS}), form)
        cookie = connection.getresponse().headers["Set-Cookie"]
        connection.close()
        return cookie.split(";")[0]

    def resident_bytes(self) -> int:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * resource.getpagesize()

    def cpu_seconds(self) -> float:
        return sum(map(int, Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15])) / 100

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@dataclass
class Player:
    cookie: str
    line: socket.socket = field(init=False)
    unread: bytes = b""
    answered: int = 0
    turn: int = 0
    has_screen: bool = False
    # The moment of each key that is yet to be answered.
    waiting: collections.deque[float] = field(default_factory=collections.deque)

    def connect(self, server: Server) -> None:
        self.line = socket.create_connection(("127.0.0.1", server.port), timeout=60)
        self.line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.line.sendall(
            b"GET /socket/play/own HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            b"Cookie: %s\r\n\r\n" % self.cookie.encode()
        )
        head = b""
        while b"\r\n\r\n" not in head:
            head += self.line.recv(1)
        self.unread, self.answered, self.turn, self.has_screen = b"", 0, 0, False
        self.waiting.clear()
        while not self.has_screen:
            self.read()

    def press(self, key: str, moment: float) -> None:
        text = b'{"key":%d}' % ord(key)
        self.line.send(bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text)
        self.waiting.append(moment)

    def read(self) -> list[float]:
        """Returns how long each key took that has now been answered."""
        received, delays = self.line.recv(1 << 16), []
        if not received:
            sys.exit("the server closed a connection")
        self.unread += received
        while len(self.unread) >= 2:
            start = 4 if self.unread[1] == 126 else 2
            end = start + (int.from_bytes(self.unread[2:4]) if start == 4 else self.unread[1])
            if len(self.unread) < end:
                break
            text, self.unread = self.unread[start:end], self.unread[end:]
            if text.startswith(b'{"farewell"'):
                sys.exit(json.loads(text)["farewell"]["text"])
            if screen := ANSWERED.match(text):
                now, count = time.perf_counter(), int(screen[1])
                delays += [now - self.waiting.popleft() for _ in range(count - self.answered)]
                self.answered, self.has_screen = count, True
                self.turn = int(turn[1]) if (turn := TURN.search(text)) else self.turn
        return delays


def play(players: list[Player], rate: float, seconds: float, rng: random.Random) -> list[float]:
    """The keys that are unanswered at the end count for as long as they have waited."""
    delays: list[float] = []
    with selectors.DefaultSelector() as selector:
        for player in players:
            selector.register(player.line, selectors.EVENT_READ, player)
        began, gap = time.perf_counter(), 1 / rate / len(players)
        for number in range(int(seconds / gap)):
            moment = began + number * gap
            while True:
                for ready, _ in selector.select(max(0, moment - time.perf_counter())):
                    delays += ready.data.read()
                if time.perf_counter() >= moment:
                    break
            players[number % len(players)].press(rng.choice(WALKING), moment)
    return delays + [time.perf_counter() - moment for player in players for moment in player.waiting]


def keys_kept(folder: Path, game: int) -> int:
    """Counts the keys up to the end that a journal's header gives. `crates/store/src/journal.rs` has its layout."""
    journal = (folder / "save" / f"game-{game}" / "game.journal").read_bytes()
    (start, end), keys = struct.unpack_from("<QQ", journal, 28), 0
    entries = memoryview(journal)[48 : 48 + end - start]
    while entries:
        keys += entries[0] == ord("k")
        entries = entries[8 if entries[0] == ord("k") else 9 + int.from_bytes(entries[1:5], "little") :]
    return keys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).parents[1] / "target" / "release" / "luckstone")
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=5, help="keys a second for each")
    parser.add_argument("--seconds", type=float, default=90, help="before the kill")
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as name:
        server = Server(args.program, folder := Path(name))
        try:
            players = [Player(server.new_guest()) for _ in range(args.players)]
            for player in players:
                player.connect(server)
                for _ in range(4):
                    player.press(ESCAPE, 0)
                while player.waiting:
                    player.read()
            # Those that only read the greeting, which comes before the game is kept.
            unkept = [player.answered - keys_kept(folder, game) for game, player in enumerate(players, 1)]
            spent = server.cpu_seconds()
            delays = play(players, args.rate, args.seconds, rng)
            spent, size = server.cpu_seconds() - spent, server.resident_bytes()
            server.kill()
            cuts = statistics.quantiles(delays, n=1000)
            figures = {"median": cuts[499], "99%": cuts[989], "99.9%": cuts[998], "worst": max(delays)}
            print(
                f"{len(delays):,} keys:", ", ".join(f"{name} {delay * 1e3:.1f} ms" for name, delay in figures.items())
            )
            print(f"the server took {spent / args.seconds:.2f} cores, and {size / args.players / 1e6:.2f} MB a player")

            due = [player.answered - count for player, count in zip(players, unkept, strict=True)]
            lost = sum(max(0, count - keys_kept(folder, game)) for game, count in enumerate(due, 1))
            server, turns = Server(args.program, folder), [player.turn for player in players]
            for player in players:
                player.connect(server)
            behind = sum(player.turn < turn for player, turn in zip(players, turns, strict=True))
            print(f"after kill -9: {lost} answered keys lost, and {behind} games resumed at an earlier turn")
            play(players, args.rate, 2, rng)
        finally:
            server.kill()
    sys.exit(bool(lost or behind))


if __name__ == "__main__":
    main()
