"""Reloads a game when its files are saved."""

import contextlib
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import watchfiles

import ecs_games.components as c
from ecs_games.components.scenery import Assets
from ecs_games.ecs import World
from ecs_games.errors import ContentError
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.session import Session, round_for
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.shared.carrying import carry_over
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.seats import is_player

_CONTENT_ENDINGS = (
    *(".yaml", ".yml", ".json", ".ttf", ".otf", ".woff"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
    *(".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl"),
)
_EDITORS_OWN = (".tiled-session", ".tiled-project", ".world")
"""Tiled writes its session whenever a view changes."""
_GLANCE_MS = 100
"""How often a watcher looks whether its folder has gone or come back."""


class Reloader:
    """Call `poll` for each frame, and `close` at the end."""

    def __init__(self, session: Session) -> None:
        self._session, session.awaits_mending = session, True
        self._changed, self._stop = threading.Event(), threading.Event()
        self._threads: list[threading.Thread] = []
        self._watched: set[tuple[Path, bool]] = set()
        self._files: set[Path] = set()
        self._working_folder = Path.cwd()
        self._followed = session.round
        self._watch_all(session.game, session.round.simulation)
        self._warned_of: CompiledLevel | None = None
        self._warn()

    def poll(self) -> None:
        if self._followed is not self._session.round:  # another level may link to other files
            self._followed = self._session.round
            self._watch_all(self._session.game, self._followed.simulation)
            self._warn()
        if self._changed.is_set():
            self._changed.clear()
            self.reload()

    def reload(self) -> None:
        """A broken save shows its error, and the last good game goes on."""
        session, old = self._session, self._session.round
        # If it was deleted and put back, the process is still in the deleted one, where relative paths find nothing.
        with contextlib.suppress(OSError):
            os.chdir(self._working_folder)
        try:
            loaded = LoadedGame(session.game.path, session.game.plugins)
            simulation = loaded.start(old.choice)
            self._watch_all(loaded, simulation)
        except Exception as error:  # a plug-in that is being edited can raise anything
            session.error = str(error) if isinstance(error, ContentError) else traceback.format_exc(limit=-2)
            print(session.error, end="\n\n", file=sys.stderr, flush=True)
            return
        _keep_players_in_place(old, simulation.world)
        new = round_for(replace(old.choice, level=simulation.origin.choice.level), simulation)
        new.begun, new.introduced, new.frozen = old.begun, old.introduced, old.frozen and session.inspector.on
        session.replace_game(loaded, new)
        self._warn()
        print("reloaded", file=sys.stderr, flush=True)

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _warn(self) -> None:
        """Once for each time that a level is read."""
        if (level := self._session.round.simulation.level) is not self._warned_of:
            self._warned_of = level
            for problem in level.report.problems:
                print(problem, end="\n\n", file=sys.stderr, flush=True)

    def _watch_all(self, loaded: LoadedGame, simulation: Simulation) -> None:
        """A lone file is watched through its folder, since many editors save by renaming another over it."""
        assets = simulation.world.resource(Assets).paths.values()
        named = [simulation.origin.file, *simulation.level.files, *assets, *loaded.plugins]
        self._files |= {Path(path).resolve() for path in named if isinstance(path, str | Path)}
        games = {folder.path.resolve() for folder in loaded.sources.folders.values()}
        others = {path.parent for path in self._files if not any(map(path.is_relative_to, games))}
        for folder, whole in {(folder, folder in games) for folder in games | others} - self._watched:
            self._watched.add((folder, whole))
            ready = threading.Event()
            self._threads.append(threading.Thread(target=self._watch, args=(folder, whole, ready), daemon=True))
            self._threads[-1].start()
            ready.wait(2)

    def _watch(self, folder: Path, whole: bool, ready: threading.Event) -> None:
        """The system's watch ends with its folder, so each folder that takes the name gets a new one."""
        missed_changes = False
        while not self._stop.is_set():
            # Windows denies access to a folder that is deleted but still open.
            with contextlib.suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                for changed in self._changes(folder, whole):
                    ready.set()
                    if changed or missed_changes:
                        self._changed.set()
                    missed_changes = False
            missed_changes = True
            self._stop.wait(_GLANCE_MS / 1000)

    def _changes(self, folder: Path, whole: bool) -> Iterator[bool]:
        """Whether anything has changed, several times a second, until the folder is deleted or replaced."""
        deletion = (watchfiles.Change.deleted, str(folder))

        def matters(change: watchfiles.Change, name: str) -> bool:
            path = Path(name)
            # A level that failed may have begun to link to a file that is not known yet.
            anything = whole or self._session.error is not None
            return (change, name) == deletion or path in self._files or (anything and _is_content(change, path, folder))

        watched = folder.stat()
        for found in watchfiles.watch(
            folder,
            watch_filter=matters,
            stop_event=self._stop,
            recursive=whole,
            rust_timeout=_GLANCE_MS,
            yield_on_timeout=True,
        ):
            yield bool(found)
            # A new folder may get the deleted one's number, and a folder that is moved away may tell nobody.
            if deletion in found or not os.path.samestat(watched, folder.stat()):
                return


def _is_content(change: watchfiles.Change, path: Path, game: Path) -> bool:
    if change == watchfiles.Change.added and path.is_dir():
        # A folder that is moved in reports none of its files.
        return not any(part.startswith((".", "__")) for part in path.parts[len(game.parts) :])
    is_a_level = path.parent.name == "levels" and not set(_EDITORS_OWN).intersection(path.suffixes)
    content = path.suffix.lower() in _CONTENT_ENDINGS or is_a_level
    return content and not path.name.startswith(".") and not path.name.endswith("~")


def _keep_players_in_place(old: Round, world: World) -> None:
    """A player who has moved stays where they were, if there is still room and footing there."""
    before = old.simulation.world
    if old.simulation.over or before.resource(c.TileMap).side_view != world.resource(c.TileMap).side_view:
        return
    earlier = {seat.number: entity for entity, seat, _ in before.query(c.Seat, c.Position, without=c.Dead)}
    for entity, seat, _ in world.query(c.Seat, c.Position):
        was = earlier.get(seat.number)
        if was is not None and is_player(world, entity):
            place = before.get(was, c.Position)
            if (place.x, place.y) != old.simulation.starts.get(was):
                carry_over(world, entity, by_type(before.components(was)))
