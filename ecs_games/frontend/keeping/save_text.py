"""The JSON text of `write_save`, made in small steps, and with nothing worked out twice."""

import itertools
from collections.abc import Generator
from typing import Any

from ecs_games.ecs.snapshots import Snapshot
from ecs_games.frontend.keeping.documents import as_json
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.saved_worlds import SavedWorlds
from ecs_games.runtime.saves import write_origin
from ecs_games.runtime.simulation import Moment

Steps = Generator[None, None, str]


def join_object(plain: dict[str, Any], **texts: str) -> str:
    """A JSON object with the `plain` members, which must be some, and others that are JSON text already."""
    members = [part for key, text in texts.items() for part in (f',"{key}":', text)]
    return "".join([as_json(plain)[:-1], *members, "}"])


class SaveText:
    """For the moments of one level."""

    def __init__(self, origin: Origin) -> None:
        self.origin, self._worlds = origin, SavedWorlds(origin)
        self._head: dict[str, Any] = {}
        self._undos: dict[tuple[int, int], tuple[str, Snapshot, Snapshot]] = {}
        """By the identities of two snapshots, which are held so that no others take those."""

    def write(self, moment: Moment) -> Steps:
        """Raises ContentError if a component holds what has no plain form."""
        self._head = self._head or write_origin(self.origin)
        yield
        texts = {"world": (yield from self._world(moment.world))}
        if moment.turn_start:
            texts["turn_start"] = yield from self._world(moment.turn_start, moment.world)
        undos = {}
        for later, earlier in itertools.pairwise([moment.world, *reversed(moment.history)]):
            key = id(later), id(earlier)
            undos[key] = self._undos.get(key) or ((yield from self._world(earlier, later)), later, earlier)
            yield
        self._undos = undos
        texts["undo"] = f"[{','.join(text for text, _, _ in undos.values())}]"
        yield
        return join_object(self._head | {"unreported": list(moment.unreported)}, **texts)

    def _world(self, snapshot: Snapshot, later: Snapshot | None = None) -> Steps:
        entities = []
        for key, entity in self._worlds.write_entities(snapshot, later):
            entities.append(f'"{key}":{as_json(entity)}')
            yield
        return join_object(self._worlds.write_rest(snapshot), entities=f"{{{','.join(entities)}}}")
