"""One browser's connection: its messages in, and its frames out."""

import asyncio
import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from websockets.asyncio.server import ServerConnection

from ecs_games.frontend.pages.sharing import movable_seats
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.messages import (
    Ending,
    HangUpError,
    Hello,
    Key,
    Look,
    Point,
    Signal,
    Viewport,
    read_message,
)
from ecs_games.frontend.phone.remote import Remote
from ecs_games.frontend.phone.screen import Screen, encode
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.session import Session

_FAST_FRAME, _SOFTWARE_FRAME, _CALM_FRAME = 1 / 60, 1 / 30, 1 / 20
_WATCHERS_FRAME = 1 / 12
"""The players need the time more."""
_FAIR_SHARE = 0.005
"""After a message that took longer, such as one that loaded a level, the other clients have a turn."""


class Client:
    def __init__(
        self, socket: ServerConnection, session: Session | Guest, screen: Screen, offer_sound: Callable[[Path], str]
    ) -> None:
        self._socket, self._session, self._screen = socket, session, screen
        self._remote = Remote(session, offer_sound)
        self._unshown = 0
        self._last_sent = 0.0
        self._drawn: object = None
        self._stirred = asyncio.Event()
        self._dismissed = asyncio.Event()

    async def run(self) -> None:
        """Plays until it raises HangUpError, ConnectionClosed, or whatever stopped the game."""
        tasks = [asyncio.create_task(job()) for job in (self._listen, self._play, self._await_dismissal)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def dismiss(self) -> None:
        self._dismissed.set()

    async def _await_dismissal(self) -> None:
        await self._dismissed.wait()
        raise HangUpError(Ending.REPLACED)

    async def _listen(self) -> None:
        allowance = limits.Allowance(time.monotonic())
        while True:
            message, began = read_message(await self._socket.recv()), time.monotonic()
            shown = isinstance(message, Signal) and message.type == "shown"
            if not allowance.take(began):
                raise HangUpError(Ending.REFUSED, "too many messages")
            if isinstance(message, Hello) or (shown and not self._unshown):
                raise HangUpError(Ending.REFUSED, "message out of turn")
            held_back = self._held_back()
            self._unshown -= shown
            self._apply(message)
            if self._session.finished:
                raise HangUpError(Ending.QUIT)
            if self._session.paused or isinstance(message, Point | Key) or (shown and held_back):
                self._stirred.set()
            if time.monotonic() - began > _FAIR_SHARE:
                await asyncio.sleep(0)

    async def _play(self) -> None:
        last = time.monotonic()
        await self._tell()
        while True:
            began = time.monotonic()
            self._stirred.clear()
            self._update(began - last)
            last = began
            if not self._held_back():
                await self._show()
            elif self._stalled():
                self._stand_down()
            await self._rest(began)

    async def _rest(self, began: float) -> None:
        """Until the next frame is due, or sooner for input. A paused game waits for input alone."""
        await asyncio.sleep(began + _FAST_FRAME - time.monotonic())
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(None if self._resting() else began + self._interval() - time.monotonic()):
                await self._stirred.wait()

    def _held_back(self) -> bool:
        return self._unshown == limits.FRAMES_IN_FLIGHT

    def _stalled(self) -> bool:
        return self._held_back() and time.monotonic() - self._last_sent > limits.STALL_SECONDS

    def _stand_down(self) -> None:
        self._session.lose_focus()
        self._session.take_sounds()

    def _apply(self, message: Viewport | Point | Look | Key | Signal) -> None:
        self._remote.apply(message)

    def _update(self, seconds: float) -> None:
        session = self._session
        if isinstance(session, Session):
            settings = session.round.simulation.level.settings
            session.most_players = movable_seats(session.bindings, bool(settings.turns), session.keyboard)
        session.update(seconds)

    def _resting(self) -> bool:
        return isinstance(self._session, Session) and self._session.resting

    def _interval(self) -> float:
        return _CALM_FRAME if not self._moving() else _SOFTWARE_FRAME if self._screen.software else _FAST_FRAME

    def _still(self) -> bool:
        """Whether nothing but the overlay can change."""
        return self._session.paused

    def _moving(self) -> bool:
        now = self._session.round
        if self._still():
            return False
        return now.scene.view.busy > 0 if now.scene.view.turn_based else now.begun and not now.simulation.over

    async def _show(self) -> None:
        session, size = self._session, self._remote.size
        if size is None:
            return
        overlay, frame = session.overlay(size), None
        if not self._still() or self._drawn != (overlay, session.round, size):
            self._drawn = (overlay, session.round, size)
            frame = await asyncio.to_thread(
                encode, self._screen.draw(session.round.scene, overlay, size, self._moving())
            )
        await self._tell()
        if frame:
            self._unshown, self._last_sent = self._unshown + 1, time.monotonic()
            await self._socket.send(frame)

    async def _tell(self) -> None:
        if news := self._remote.news():
            await self._socket.send(json.dumps(news))


class GuestClient(Client):
    """In a shared match, the world moves behind a menu, and the match must know who is keeping up.

    One that has stalled costs nothing until it shows a frame again.
    """

    _session: Guest

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self._session.drop()

    def _stand_down(self) -> None:
        self._session.drop()

    def _apply(self, message: Viewport | Point | Look | Key | Signal) -> None:
        if isinstance(message, Viewport) or not self._stalled():
            super()._apply(message)

    def _update(self, seconds: float) -> None:
        if not self._stalled():
            self._session.update(seconds)

    def _resting(self) -> bool:
        return self._stalled() and not self._session.member.connected

    def _interval(self) -> float:
        is_in_play = self._session.round.seat and not (self._session.paused or self._held_back())
        return super()._interval() if is_in_play else _WATCHERS_FRAME

    def _still(self) -> bool:
        return self._session.match.paused

    def _moving(self) -> bool:
        match, view = self._session.match, self._session.round.scene.view
        is_under_way = match.running and match.round.begun and not match.round.simulation.halted
        return view.busy > 0 if view.turn_based else is_under_way

    async def _show(self) -> None:
        if self._remote.size:
            self._session.attend()
        await super()._show()
