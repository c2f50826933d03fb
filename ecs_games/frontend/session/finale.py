"""The end of a game: its pages, and then the totals."""

from typing import TYPE_CHECKING

from ecs_games.components.counters import Counters
from ecs_games.components.travel import TravelSettings
from ecs_games.ecs import TICKS_PER_SECOND
from ecs_games.frontend.menus import Item
from ecs_games.frontend.menus.key_names import named
from ecs_games.frontend.session.records import TIME, show_value
from ecs_games.frontend.session.screen import Stage
from ecs_games.frontend.session.title import Title
from ecs_games.loading.specs import Finale

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session


def open_finale(session: "Session") -> None:
    session.show_only(FinalePage(session, 0))


class FinalePage(Stage):
    """The one after the last of the game's own has the totals."""

    is_for_reading = True

    def __init__(self, session: "Session", number: int) -> None:
        super().__init__(session)
        self._number = number

    @property
    def _is_totals(self) -> bool:
        return self._number >= len(self.spec.pages)

    @property
    def spec(self) -> Finale:
        return self.session.game.base.settings.finale or Finale()

    def heading(self) -> str:
        return self.say("$well_played") if self._is_totals else ""

    def lines(self) -> list[str]:
        return self._totals() if self._is_totals else [self.say(self.spec.pages[self._number])]

    def items(self) -> list[Item]:
        return [self.button("continue", self._leave if self._is_totals else lambda: self._turn_to(self._number + 1))]

    def back(self) -> None:
        """Skips the pages."""
        if self._is_totals:
            self._leave()
        else:
            self._turn_to(len(self.spec.pages))

    def _turn_to(self, number: int) -> None:
        self.session.show_only(FinalePage(self.session, number))

    def _totals(self) -> list[str]:
        run, say = self.session.run, self.say
        simulation, listed = run.round.simulation, run.levels.listed()
        counters = simulation.world.resource(Counters).values
        totals = {TIME: simulation.play_ticks / TICKS_PER_SECOND}
        totals |= {name: counters[name] for name in self._counted() if name in counters}
        lines = [f"{named('counter', name, say)}: {show_value(name, value)}" for name, value in totals.items()]
        won = sum(run.keeper.progress.has_won(str(level)) for level in listed)
        return [*lines, f"{say('$levels_won')}: {won}/{len(listed)}"] if len(listed) > 1 and won else lines

    def _counted(self) -> list[str]:
        """The counters that last and have a label. Those with none are the game's own bookkeeping."""
        simulation = self.session.round.simulation
        kept, best = simulation.world.resource(TravelSettings).keep, simulation.level.settings.best
        return [name for name in kept if name in best or not self.say(f"$counter_{name}").startswith("$")]

    def _leave(self) -> None:
        session, run, choice = self.session, self.session.run, self.session.round.choice
        run.keeper.forget_under_way(run.round.simulation)
        session.close_screens()
        if run.levels.has_choices:
            run.start(run.levels.listed()[0], choice.difficulty, choice.players)
            if session.game.base.settings.title_screen:
                session.show(Title(session))
