"""Just enough WebDriver to open a page, click in it, and run a script in it or in its frame."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def eventually(attempt, seconds=90):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.25)
    return attempt()


@contextmanager
def _running(command, folder):
    with open(folder / "log", "w") as log:
        environment = os.environ | {"HOME": str(folder)}
        process = subprocess.Popen(
            command, stdout=log, stderr=log, env=environment, start_new_session=True
        )
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()


def _click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class WebKit:
    def __init__(self, port):
        self._base = f"http://127.0.0.1:{port}"
        eventually(lambda: urlopen(f"{self._base}/status").status)
        self._base += f"/session/{self._send('session', capabilities={})['sessionId']}"

    def _send(self, command, **body):
        with urlopen(
            Request(f"{self._base}/{command}", json.dumps(body).encode()), timeout=120
        ) as reply:
            return json.load(reply)["value"]

    def open(self, address, *, framed):
        self._send("url", url=address)
        if framed:
            self._send("frame", id=0)

    def reload(self):
        self._send("refresh")

    def click(self, x, y):
        self._send("actions", actions=_click_at(x, y))

    def run(self, expression):
        return self._send("execute/sync", script=f"return {expression}", args=[])


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"], folder):
        yield WebKit(port)


class Firefox:
    """Over WebDriver BiDi, which Firefox speaks without geckodriver."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._send("session.new", capabilities={})
        self._tab = self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        sent = next(self._ids)
        self._connection.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv(120))).get("id") != sent:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address, *, framed):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")
        [tab] = self._send("browsingContext.getTree", root=self._tab)["contexts"]
        self._context = tab["children"][0]["context"] if framed else self._tab

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def click(self, x, y):
        self._send("input.performActions", context=self._context, actions=_click_at(x, y))

    def run(self, expression):
        target = {"context": self._context}
        reply = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or "firefox"
    (folder / "profile").mkdir()
    command = [
        program,
        "--headless",
        "--profile",
        folder / "profile",
        "--remote-debugging-port",
        "0",
    ]
    with _running(command, folder):
        address = eventually(lambda: re.search(r"ws://\S+", (folder / "log").read_text()))
        assert address, (folder / "log").read_text()
        with connect(f"{address[0]}/session", proxy=None) as connection:
            yield Firefox(connection)
