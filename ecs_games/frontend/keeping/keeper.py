"""All that a session knows of saving."""

import hashlib
import os
import re
import time
from collections.abc import Generator

from ecs_games.algorithms.slices import finish
from ecs_games.errors import ContentError
from ecs_games.frontend.keeping.documents import Documents, Notice
from ecs_games.frontend.keeping.preferences import KeptPreferences, Preferences
from ecs_games.frontend.keeping.progress import Progress
from ecs_games.frontend.keeping.resuming import Resumed, resume
from ecs_games.frontend.keeping.store import Store
from ecs_games.frontend.keeping.under_way import Plays, UnderWay
from ecs_games.loading.folder import shipped_name
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.simulation import Moment, Simulation

SECONDS_BETWEEN_SAVES = 3.0
_SLICE_SECONDS = 0.0005
"""A frame's work on a save stops at the first step that ends after this long."""
_SHARE_OF_A_SLOW_FRAME = 0.03


class Keeper:
    """Trouble with the store never raises: it comes out of `take_notices`."""

    def __init__(self, game: LoadedGame, store: Store, profile: str = "", read_only: bool = False) -> None:
        self._game, self.store = game, store
        self._documents = documents = Documents(store, read_only)
        root = f"profiles/{_folder_name(profile, profile)}/" if profile else ""
        self.folder = f"{root}games/{_folder_name(game.name, _identity(game))}"
        self._preferences = KeptPreferences(documents, f"{root}preferences/preferences", f"{self.folder}/preferences")
        self.progress = Progress(documents, f"{self.folder}/progress")
        self._plays = Plays(documents, f"{self.folder}/play")
        self._saved: Moment | None = None
        """What needs no saving: it has been saved, or resumed, or forgotten."""
        self._work: Generator[None, None, None] | None = None
        self._waited = 0.0

    @property
    def preferences(self) -> Preferences:
        return self._preferences.current

    def set_preferences(self, preferences: Preferences) -> None:
        self._preferences.set(preferences)

    def note_reached(self, simulation: Simulation) -> None:
        """For the start of each level."""
        self.progress.note_reached(simulation)
        # The first snapshot of each kind of component takes milliseconds, which nobody notices while a level loads.
        simulation.snapshot()

    def note_won(self, simulation: Simulation) -> list[str]:
        """Gives the names of the bests that were set or beaten."""
        return self.progress.note_won(simulation)

    def all_under_way(self) -> list[UnderWay]:
        """The latest first. It looks in the store, so it is not for every frame."""
        return self._plays.all()

    def under_way(self) -> UnderWay | None:
        return next(iter(self.all_under_way()), None)

    def resume(self, play: UnderWay | None = None) -> Resumed | None:
        """By default the latest. None if no good save is left. Raises ContentError if the game cannot start."""
        self._finish_saving()
        wanted = play or self.under_way()
        while wanted:
            if resumed := resume(self._game, wanted.document, self.progress.reached()):
                self._plays.take_up(wanted)
                self._saved = None if resumed.notice else resumed.simulation.snapshot()
                return resumed
            self._documents.set_aside(wanted.name)
            wanted = self._plays.before(wanted) if play else self.under_way()
        return None

    def autosave(self, simulation: Simulation, seconds: float) -> None:
        """For every frame. It takes a snapshot every few seconds, and writes that out a slice at a time."""
        self._waited += seconds
        if self._work:
            self._work_for(max(_SLICE_SECONDS, _SHARE_OF_A_SLOW_FRAME * min(seconds, 0.25)))
        elif self._waited >= SECONDS_BETWEEN_SAVES and not self.store.is_busy():
            self._begin_saving(simulation)

    def save_now(self, simulation: Simulation) -> None:
        self._finish_saving()
        self._begin_saving(simulation)
        self._finish_saving()

    def begin_another(self) -> None:
        """What is saved from now on is another game under way, and the one so far can still go on."""
        self._finish_saving()
        self._plays.leave()

    def forget_under_way(self, simulation: Simulation) -> None:
        """The game that this copy has been saving is finished. It is saved again only if it changes, as by undo."""
        self._work, self._saved = None, simulation.snapshot()
        self._plays.forget()

    def discard(self, play: UnderWay) -> None:
        self._plays.forget(play)

    def take_notices(self) -> list[Notice]:
        self._documents.hear_of_failures()
        notices, self._documents.notices = self._documents.notices, []
        return notices

    def close(self) -> None:
        """Waits until all is written. What failed earlier is tried once more."""
        self._finish_saving()
        self.store.wait()
        self._retry_ledgers()
        self._plays.make_sure()
        self.store.wait()

    def _begin_saving(self, simulation: Simulation) -> None:
        self._waited = 0.0
        self._retry_ledgers()
        failed = self._documents.take_failure(self._plays.series)
        ticks = simulation.play_ticks
        # A level that was only looked at is no game under way. One that undo has taken back to its start is.
        is_untouched = not ticks and not (self._saved and self._saved.origin is simulation.origin)
        if self._documents.read_only or is_untouched or not simulation.players:
            return
        moment = simulation.snapshot()
        if failed or not (self._saved and _is_same(self._saved, moment)):
            self._saved, self._work = moment, self._saving(moment, ticks)

    def _saving(self, moment: Moment, ticks: int) -> Generator[None, None, None]:
        try:
            yield from self._plays.save(moment, ticks)
        except ContentError as error:
            place = self.store.place_of("")
            self._documents.tell(Notice("save_failed", {"file": place, "reason": error.problems[0].message}))

    def _work_for(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        for _ in self._work or ():
            if time.perf_counter() > until:
                return
        self._work = None

    def _finish_saving(self) -> None:
        if self._work:
            finish(self._work)
        self._work = None

    def _retry_ledgers(self) -> None:
        for ledger in (*self._preferences.ledgers, self.progress.ledger):
            ledger.retry()


def _is_same(one: Moment, other: Moment) -> bool:
    return one.origin is other.origin and one.world == other.world


def _identity(game: LoadedGame) -> str:
    """One of ours is the same wherever it is installed. Any other is its folder."""
    return shipped_name(game.full_path) or os.path.normcase(game.full_path)


def _folder_name(name: str, identity: str) -> str:
    """Safe on any file system: short, in lower case, and never one that Windows reserves, such as `con`."""
    readable = re.sub("[^a-z0-9]+", "_", name.lower())[:32]
    return f"{readable}-{hashlib.sha256(identity.encode(errors='surrogatepass')).hexdigest()[:12]}"
