"""A browser's side of the socket, with no browser."""

import io
import json
import socket
from urllib.parse import urlsplit

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.machine import DEADLINE

VIEWPORT = {"width": 160, "height": 200, "density": 1, "covered": 0, "touch": True}


def open_socket(served, path=None, **options):
    parts = urlsplit(served.address)
    options = {"origin": f"http://{parts.netloc}", "open_timeout": DEADLINE, "max_queue": None} | options
    line = socket.create_connection((parts.hostname, parts.port))  # so that no proxy setting can apply
    return connect(f"ws://{parts.netloc}{path or parts.path + 'play'}", sock=line, **options)


class Caller:
    def __init__(self, line, ticket=None, **more):
        self.line, self.news = line, {}
        self.send("hello", **{"ticket": ticket, "languages": ["en"]} | more)

    def send(self, kind, **fields):
        self.line.send(json.dumps({"type": kind, **fields}))

    def look(self, **changes):
        self.send("viewport", **VIEWPORT | changes)
        return self.frame()

    def frame(self):
        while isinstance(data := self.line.recv(DEADLINE), str):
            self.news |= json.loads(data)
        return Image.open(io.BytesIO(data))

    def watch(self, frames):
        for _ in range(frames):
            self.send("shown")
            self.frame()

    def ending(self):
        """The close code, and how many more frames came before it."""
        frames = 0
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                frames += isinstance(self.line.recv(DEADLINE), bytes)
        return closed.value.rcvd.code, frames
