"""Accepts browsers. Worlds and OpenGL stay on the thread that calls `run`, as neither may be shared."""

import asyncio
import contextlib
import json
import logging
import socket
import sys
import traceback
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from ecs_games.errors import ContentError
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.client import Client, GuestClient
from ecs_games.frontend.phone.lobby import Lobby, Start, Table
from ecs_games.frontend.phone.messages import Ending, HangUpError, Hello, read_message
from ecs_games.frontend.phone.screen import Screen
from ecs_games.frontend.phone.site import Site, refusal
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.systems.rendering.gl.context import headless_context

_CLOSING_SECONDS = 1
_UNHEARD = logging.Logger("websockets", logging.CRITICAL)
"""The library logs a traceback for every connection that is not HTTP, and browsers open spare ones."""


class Server:
    """Raises MachineError without OpenGL."""

    def __init__(self, listener: socket.socket, start: Start) -> None:
        self._listener, self._lobby = listener, Lobby(start)
        self._context = headless_context()
        self._site = Site(*listener.getsockname())
        self.address = self._site.address
        self._sockets = 0

    def run(self) -> None:
        """Until Ctrl+C, which raises KeyboardInterrupt."""
        with contextlib.closing(self._lobby):
            asyncio.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._welcome,
            sock=self._listener,
            process_request=self._answer,
            compression=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.GREETING_SECONDS,
            close_timeout=_CLOSING_SECONDS,
            server_header=None,
            logger=_UNHEARD,
        )
        try:
            await asyncio.Future()
        finally:
            server.close()
            # It would also wait for a browser's spare connections, which never say anything.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 2 * _CLOSING_SECONDS)

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        response = await self._site.answer(request)
        if response is None and self._sockets >= limits.MOST_SOCKETS:
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.")
        return response

    async def _welcome(self, connection: ServerConnection) -> None:
        """Whatever goes wrong in here ends this connection alone."""
        self._sockets += 1
        try:
            await self._seat(connection, self._lobby.admit(await _greeting(connection)))
        except ConnectionClosed:
            pass
        except HangUpError as error:
            await connection.close(error.ending, error.reason)
        except Exception as error:
            print(error if isinstance(error, ContentError) else traceback.format_exc(), file=sys.stderr, flush=True)
            await connection.close(Ending.FAILED)
        finally:
            self._sockets -= 1

    async def _seat(self, connection: ServerConnection, table: Table) -> None:
        # A phone that slept may be back before its old connection is known to be dead.
        table.newest = connection
        if table.client:
            table.client.dismiss()
        async with table.chair:
            if table.session.finished:
                raise HangUpError(Ending.QUIT)
            if table.newest is not connection:
                raise HangUpError(Ending.REPLACED)
            screen = Screen(self._context)
            kind = GuestClient if isinstance(table.session, Guest) else Client
            table.client = kind(connection, table.session, screen, self._site.offer_sound)
            try:
                await connection.send(json.dumps({"ticket": table.ticket}))
                await table.client.run()
            except Exception as error:
                table.session.finished |= not isinstance(error, ConnectionClosed | HangUpError)
                raise
            finally:
                screen.release()
                self._lobby.leave(table)


async def _greeting(connection: ServerConnection) -> Hello:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(limits.GREETING_SECONDS):
            if isinstance(hello := read_message(await connection.recv()), Hello):
                return hello
    raise HangUpError(Ending.REFUSED, "no greeting")
