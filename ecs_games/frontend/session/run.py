"""A player's way through a game: the round that is on, what follows it, and what is kept of it."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace

from ecs_games.components.outcome import Outcome
from ecs_games.errors import ContentError
from ecs_games.frontend.keeping import Keeper, Notice, UnderWay
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.session.levels import Address, Levels
from ecs_games.frontend.turn_rounds import round_for
from ecs_games.runtime.origin import Choice

_OFFER_SECONDS = 8.0


class Run:
    """Raises ContentError if the first level cannot start. A later one that cannot leaves its `error`."""

    def __init__(self, levels: Levels, choice: Choice, keeper: Keeper, on_round: Callable[[Round], None]) -> None:
        self.levels, self.keeper, self._on_round = levels, keeper, on_round
        self.error: str | None = None
        self.offers_saves = False
        self.left: Round | None = None
        """The game that was given up for this one, which can be taken back."""
        self.restarted = False
        """Whether that was for the same level."""
        self.new_bests: list[str] = []
        self.notices: list[Notice] = []
        self._fixed_seed = choice.seed
        self._started_anew = True
        self._judged = False
        self._spoilt: Round | None = None
        """One whose tick has failed half way, so that it must not replace the last good save."""
        self._unstarted: Address | None = None
        """The next level, if it failed to start. The one after it is tried then, so a broken one bars no others."""
        difficulty = levels.game.default_difficulty if choice.difficulty is None else choice.difficulty
        self.round = levels.start(replace(choice, level=levels.note_file(choice.level), difficulty=difficulty))
        self._announce()

    @property
    def is_untouched(self) -> bool:
        """Whether nothing would be lost with this round."""
        return self._started_anew and self.round.simulation.is_unplayed

    @property
    def has_just_left(self) -> bool:
        """Whether to offer the game that was given up without being asked."""
        return self.left is not None and self.is_untouched and self.round.scene.view.clock < _OFFER_SECONDS

    @property
    def is_solitary(self) -> bool:
        """As against a free-for-all, which goes on to the next level whoever wins."""
        simulation = self.round.simulation
        return simulation.seats < 2 or (self.round.scene.view.turn_based and simulation.players == 1)

    @property
    def is_won(self) -> bool:
        return self.round.simulation.world.resource(Outcome).result == "win"

    @property
    def is_failed(self) -> bool:
        return self.is_solitary and self.round.simulation.world.resource(Outcome).result == "loss"

    @property
    def next_level(self) -> Address | None:
        return self.round.simulation.origin.next_level

    @property
    def stage(self) -> Address | None:
        """The level as the menu lists it. In an unlisted one, that is the listed one which led there."""
        origin = self.round.simulation.origin
        return origin.choice.level if origin.is_from_elsewhere else origin.stage

    @property
    def earns_finale(self) -> bool:
        origin = self.round.simulation.origin
        is_last = self.next_level is None and not origin.is_from_elsewhere
        return self.is_won and is_last and origin.level.settings.finale is not None

    def is_open(self, level: Address) -> bool:
        """Whether the menu may start it."""
        game, progress = self.levels.game, self.keeper.progress
        if not game.base.settings.unlock or level not in game.catalog.listed[1:]:
            return True
        before = game.catalog.listed[game.catalog.listed.index(str(level)) - 1]
        return progress.has_reached(str(level)) or progress.has_won(before)

    def saves(self) -> list[UnderWay]:
        return self.keeper.all_under_way() if self.offers_saves else []

    @contextlib.contextmanager
    def ticking(self) -> Iterator[Round]:
        """For whatever may run a tick of the round."""
        try:
            yield self.round
        except BaseException:
            self._spoilt = self.round
            raise

    def update(self, seconds: float) -> None:
        """Raises ContentError if a tick fails. A door to a level that cannot start stops the world, and shows why."""
        with self.ticking() as played:
            played.update(seconds)
        try:
            if not played.frozen and (onward := played.onward()):
                self._go_on(onward)
        except ContentError as error:
            self.error, played.frozen = str(error), True
        if self.round.simulation.over and not self._judged:
            self._judge()
        self._judged = self.round.simulation.over

    def save(self) -> None:
        if self._is_worth_saving:
            self.keeper.save_now(self.round.simulation)

    def autosave(self, seconds: float) -> None:
        if self._is_worth_saving:
            self.keeper.autosave(self.round.simulation, seconds)

    def restart(self) -> None:
        with self._showing_errors():
            again = self.levels.start_again(self.round, self.round.choice.seed)
            again.introduced = again.introduced or self.round.introduced
            self._give_up_for(again, restarted=True)

    def play_again(self) -> None:
        """A level that was won is played from its beginning, and not from the last of its doors."""
        choice, stage = self.round.choice, self.round.simulation.origin.stage
        with self._showing_errors():
            if self.is_won and stage and choice.arrival and choice.arrival.stage == stage:
                again = self._from_the_beginning(stage, choice.difficulty, choice.players)
            else:
                again = self.levels.start_again(self.round, self._fixed_seed)
            self._give_up_for(again, restarted=True)

    def start(self, level: Address | None, difficulty: str | None, players: int) -> None:
        """Another game, with what the players last brought to that level."""
        with self._showing_errors():
            self._give_up_for(self._from_the_beginning(level, difficulty, players), restarted=False)

    def start_next_level(self) -> None:
        """After the last comes the first."""
        choice = self.round.choice
        level = self.levels.after(self._unstarted) if self._unstarted else self.next_level
        carries_on = self.round.simulation.over and level is not None and level == self.next_level
        self._unstarted = level or self.levels.listed()[0]
        with self._showing_errors():
            if carries_on:
                self._go_on(self.round.next_round())
            else:
                choice = replace(choice, level=self._unstarted, seed=self._fixed_seed, arrival=None)
                self._go_on(self.levels.start_to_fit(choice))
            self.left = None

    def take_back(self) -> None:
        """The two games change places, so this can be taken back as well."""
        if self.left:
            back, self.left = self.left, None if self.is_untouched else self.round
            self._switch(back, anew=False)
            self.restarted, self._judged = False, back.simulation.over

    def resume(self, save: UnderWay | None = None) -> bool:
        """By default the latest. Whether there was one to go on with."""
        self.save()
        with self._showing_errors():
            if resumed := self.keeper.resume(save):
                self.notices += filter(None, [resumed.notice])
                self.left = None
                self._go_on(round_for(resumed.simulation.origin.choice, resumed.simulation))
                return True
        return False

    def replace_round(self, played: Round) -> None:
        """With one of a game that has been loaded again."""
        self.round.close()
        self.left = None
        self._switch(played, anew=self._started_anew)

    @property
    def _is_worth_saving(self) -> bool:
        """A level that was begun anew with what the players brought has nothing of its own until it is played."""
        return self.round is not self._spoilt and not (self.is_untouched and self.round.choice.arrival)

    def _judge(self) -> None:
        simulation = self.round.simulation
        self.new_bests = self.keeper.note_won(simulation) if self.is_won else []
        is_first = self.round.choice.level in self.levels.listed()[:1] and self.round.choice.arrival is None
        goes_on = not is_first if self.is_failed else self.is_solitary and self.next_level is not None
        if goes_on or self.earns_finale:
            self.save()
        else:
            self.keeper.forget_under_way(simulation)

    def _from_the_beginning(self, level: Address | None, difficulty: str | None, players: int) -> Round:
        arrival = self.keeper.progress.arrival(str(level)) if level != self.levels.listed()[0] else None
        choice = replace(self.round.choice, level=level, seed=self._fixed_seed, arrival=arrival)
        return self.levels.start_to_fit(replace(choice, difficulty=difficulty, players=players))

    def _give_up_for(self, new: Round, restarted: bool) -> None:
        """A restart takes the old game's save as soon as it is played. Any other start leaves that on offer."""
        is_decided = self.round.simulation.over and not (self.round.scene.view.turn_based and restarted)
        if not self.is_untouched and self.levels.has_choices:
            self.save()
            self.left, self.restarted = (None if is_decided else self.round), restarted
        if not restarted:
            self.keeper.begin_another()
        self._switch(new, anew=True)
        self._announce()

    def _go_on(self, new: Round) -> None:
        self.round.close()
        self._switch(new, anew=False)
        self._announce()

    def _switch(self, new: Round, anew: bool) -> None:
        if new.controls is not self.round.controls:
            self.round.release_all()
        self.round, self._started_anew = new, anew
        self.error, self._unstarted, self._judged, self.new_bests = None, None, False, []

    def _announce(self) -> None:
        self.keeper.note_reached(self.round.simulation)
        self._on_round(self.round)

    @contextlib.contextmanager
    def _showing_errors(self) -> Iterator[None]:
        self.error = None
        try:
            yield
        except ContentError as error:
            self.error = str(error)
