"""Answers HTTP: the page and the game's sounds, to those who have the token."""

import asyncio
import base64
import hashlib
import io
import re
import secrets
import sys
import wave
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ecs_games.frontend.pages import one_page
from ecs_games.loading.sound_files import decode_sound


class Site:
    def __init__(self, host: str, port: int) -> None:
        self._token = secrets.token_urlsafe(16)
        self.address = f"http://{host}:{port}/{self._token}/"
        self._own_host = re.compile(rf"({re.escape(host)}|localhost)(:\d{{1,5}})?")
        self._page = one_page("phone/page.html")
        self._sounds: dict[Path, str] = {}

    def offer_sound(self, path: Path) -> str:
        """Its address, relative to the page. No part of a request ever becomes a path."""
        return self._sounds.setdefault(path, f"sounds/{len(self._sounds)}")

    async def answer(self, request: Request) -> Response | None:
        """None lets the request become a WebSocket."""
        token, _, wanted = request.path.partition("?")[0].removeprefix("/").partition("/")
        host = " ".join(request.headers.get_all("Host"))
        if not (token.isascii() and secrets.compare_digest(token, self._token) and self._own_host.fullmatch(host)):
            return refusal(HTTPStatus.FORBIDDEN, 'Open the whole address that "ecs-games serve" printed.')
        if wanted == "play":
            ours = request.headers.get_all("Origin") == [f"http://{host}"]
            return None if ours else refusal(HTTPStatus.FORBIDDEN, "Only the game's own page may connect.")
        if not wanted:
            return _response(HTTPStatus.OK, "text/html; charset=utf-8", self._page.encode(), self._policy(host))
        if path := next((path for path, address in self._sounds.items() if address == wanted), None):
            try:
                return _response(HTTPStatus.OK, "audio/wav", await asyncio.to_thread(_as_wav, path))
            except OSError:
                return refusal(HTTPStatus.NOT_FOUND, "That sound's file is gone.")
            except ValueError as error:
                print(f"cannot play {path}: {error}", file=sys.stderr)
                return refusal(HTTPStatus.NOT_FOUND, "That sound's file cannot be read.")
        return refusal(HTTPStatus.NOT_FOUND, "There is no such thing here.")

    def _policy(self, host: str) -> str:
        """Lets the page run its own script and style, and reach this server alone."""
        rules = [f"connect-src 'self' ws://{host}", "img-src data:"]
        for tag, text in re.findall(r"<(script|style)>(.*?)</\1>", self._page, re.DOTALL):
            rules.append(f"{tag}-src 'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")
        return "; ".join(rules)


def _as_wav(path: Path) -> bytes:
    """Browsers differ in the formats that they decode, and in the silence that they leave around an MP3."""
    sound, file = decode_sound(path), io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((sound.channels, 2, sound.rate, 0, "NONE", ""))
        writer.writeframes(sound.data)
    return file.getvalue()


def refusal(status: HTTPStatus, reason: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{reason}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes, allowed: str = "") -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": f"default-src 'none'; frame-ancestors 'none'; {allowed}".strip(),
    }
    return Response(status.value, status.phrase, Headers(headers), body)
