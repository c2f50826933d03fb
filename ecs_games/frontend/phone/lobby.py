"""Keeps each browser's game, also while the browser is away."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.client import Client
from ecs_games.frontend.phone.messages import Ending, HangUpError, Hello
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.session import Session

Start = Callable[[Hello], Session | Guest]
"""Makes a browser's own game, or its place in the shared one."""


@dataclass(eq=False)
class Table:
    """A game, and who is playing it."""

    session: Session | Guest
    browser: str | None
    ticket: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    client: Client | None = None
    chair: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held by one connection at a time."""
    newest: object = None
    """The connection that asked for it last."""


class Lobby:
    def __init__(self, start: Start) -> None:
        self._start = start
        self._tables: dict[str, Table] = {}
        """The one left longest ago comes first."""

    def admit(self, hello: Hello) -> Table:
        """The browser's own game, or a new one. Raises HangUpError."""
        table = self._tables.get(hello.ticket or "") or self._place_left_by(hello.browser)
        if sum(other.chair.locked() for other in self._tables.values() if other is not table) >= limits.MOST_CLIENTS:
            raise HangUpError(Ending.FULL, "too many players")
        if table is None:
            table = Table(self._start(hello), hello.browser)
            if len(self._tables) >= limits.MOST_GAMES:
                self._end(next(other for other in self._tables.values() if not other.chair.locked()))
            self._tables[table.ticket] = table
        return table

    def leave(self, table: Table) -> None:
        """Pauses its game, or ends it if that has finished."""
        table.client = None
        if table.session.finished:
            self._end(table)
        else:
            table.session.lose_focus()
            self._tables.pop(table.ticket, None)
            self._tables[table.ticket] = table

    def close(self) -> None:
        for table in list(self._tables.values()):
            self._end(table)

    def _place_left_by(self, browser: str | None) -> Table | None:
        """In a shared match, a new tab goes on for one that is closed or asleep. A game of one's own has its saves."""
        own = [table for table in self._tables.values() if browser and table.browser == browser]
        return next((table for table in own if isinstance(table.session, Guest) and table.session.is_away), None)

    def _end(self, table: Table) -> None:
        self._tables.pop(table.ticket, None)
        table.session.finished = True
        table.session.close()
