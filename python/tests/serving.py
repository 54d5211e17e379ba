"""`luckstone serve` on ports of its own, and a client that does what the page does."""

import http.client
import json
import re
import shutil
import signal
import subprocess
import time
from urllib.parse import urlencode

from terminal import PATIENCE, PROGRAM
from websockets.sync.client import connect

PASSWORD = "correct horse"
OPTIONS = "OPTIONS=role:val,race:dwarf,gender:female,align:lawful,!legacy,time,pettype:none,disclose:-i -a -v -g -c -o"
ESCAPE = "\x1b"


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Server:
    def __init__(self, folder, *arguments):
        self.folder, self.arguments, self.port, self.ssh_port = folder, arguments, 0, 0
        self.log = folder.with_suffix(".log")
        self.start()

    def start(self):
        """Again on the same ports, if it has run before."""
        command = [PROGRAM, "serve", "-d", self.folder, "--http", str(self.port), "--ssh", str(self.ssh_port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*command, *self.arguments], stdout=subprocess.PIPE, stderr=log, text=True)
        with self.process.stdout as said:
            self.port = int(re.search(r"127\.0\.0\.1:(\d+)", said.readline())[1])
            self.ssh_port = int(re.search(r"-p (\d+)", said.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def figure(self, name):
        found = re.search(rf"^luckstone_{re.escape(name)} (\S+)$", Visitor(self).get("/metrics").text, re.MULTILINE)
        return float(found[1]) if found else 0

    def player(self, name=None, options=OPTIONS):
        """A guest, unless there is a name."""
        visitor = Visitor(self)
        assert visitor.post("/account/options", text=options).status == 200
        assert not name or visitor.post("/sign-up", name=name, password=PASSWORD).status == 303
        return visitor


class Visitor:
    def __init__(self, server, **headers):
        self.server, self.headers = server, headers

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, **fields):
        return self._ask("POST", path, urlencode(fields), {"Content-Type": "application/x-www-form-urlencoded"})

    def _ask(self, method, path, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        connection.request(method, path, body, self.headers | headers)
        answer = connection.getresponse()
        answer.text = answer.read().decode()
        connection.close()
        if cookie := answer.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.split(";")[0]
        return answer

    def open(self, path):
        return Socket(f"ws://127.0.0.1:{self.server.port}/socket/{path}", self.headers)

    def play(self, kind="own"):
        """At the first command, or wherever the game was left."""
        game = self.open(f"play/{kind}").until(lambda screen: "prompt" in screen)
        while game.screen["prompt"]["kind"] == "more":
            game.type(" ")
        return game


class Socket:
    def __init__(self, url, headers):
        self.socket = connect(url, additional_headers=headers, proxy=None, close_timeout=0.1).__enter__()
        self.screen, self.sent, self.told = {"map": {}}, 0, {}

    def hear(self):
        [(kind, content)] = json.loads(self.socket.recv(PATIENCE)).items()
        if kind == "screen":
            self.screen |= content | {"map": self.screen["map"] | content["map"]}
        self.told[kind] = content

    def until(self, holds):
        while not holds(self.screen):
            assert "farewell" not in self.told, self.told["farewell"]
            self.hear()
        return self

    def farewell(self):
        while "farewell" not in self.told:
            self.hear()
        return self.told["farewell"]

    def send(self, **message):
        self.socket.send(json.dumps(message))
        self.sent += 1
        return self

    def press(self, keys):
        """Without waiting."""
        for key in keys:
            self.send(key=ord(key))
        return self

    def type(self, keys):
        return self.press(keys).until(lambda screen: screen["answered"] == self.sent)

    def finish(self):
        self.type("#quit\r").press("y" + " " * 20)
        return self.farewell()

    @property
    def turn(self):
        return self.screen["vitals"]["turn"]

    @property
    def place(self):
        return self.screen["vitals"]["hero"], self.turn, self.screen["prompt"], self.screen["map"]


def ssh_command(server, name, key=None, flags=()):
    settings = ["StrictHostKeyChecking=accept-new", f"UserKnownHostsFile={server.folder}.hosts", "IdentityAgent=none"]
    settings += ["BatchMode=yes", "IdentitiesOnly=yes", f"IdentityFile={key}"] if key else ["PubkeyAuthentication=no"]
    options = [f"-o{setting}" for setting in settings]
    return [shutil.which("ssh"), "-F", "none", "-p", str(server.ssh_port), *options, *flags, f"{name}@127.0.0.1"]
