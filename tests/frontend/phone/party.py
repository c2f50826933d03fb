"""A shared match, with no server: guests that are given input and time."""

from ecs_games.algorithms.squares import read_squares
from ecs_games.components import Input, Position, Seat
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Turn
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.phone.together.match import Match
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

SIZE = (195, 422)
FRAME = 0.1


class Party:
    """A match on a clock of its own. The guests in `here` keep up with it."""

    def __init__(self, game, people, most_players=None, **choice):
        self.now, self.errors = 0.0, []
        loaded = game if isinstance(game, LoadedGame) else LoadedGame(game)
        self.match = Match(
            loaded, Choice(**{"seed": 1} | choice), most_players, on_error=self.errors.append, clock=lambda: self.now
        )
        self.here = []
        self.guests = [self.join() for _ in range(people)]

    @property
    def world(self):
        return self.match.round.simulation.world

    @property
    def state(self):
        return self.match.round.simulation.state()

    @property
    def people(self):
        return self.world.resource(Input).people

    @property
    def moves_made(self):
        return self.world.resource(Turn).moves_made

    def join(self, lang="en"):
        self.here.append(Guest(self.match, lang))
        self.wait()
        return self.here[-1]

    def drop(self, guest):
        self.here.remove(guest)
        guest.drop()

    def wait(self, seconds=FRAME, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.now += frame
            for guest in self.here:
                guest.attend()
            for guest in self.here:
                guest.update(frame)

    def skip(self, seconds):
        """In one long frame, of which the world plays little."""
        self.wait(seconds, seconds)

    def x_of(self, number):
        return next(at.x for _, seat, at in self.world.query(Seat, Position) if seat.number == number)

    def tap(self, guest, *names):
        """Buttons or tiles, where this guest sees them."""
        for name in names:
            if item := next((item for item in guest.overlay(SIZE) if item.command == name), None):
                guest.tap(item.x + item.width / 2, item.y + item.height / 2)
                self.wait(0.6)
            else:
                view, [(x, y)] = guest.round.scene.view, read_squares(name, self.world.resource(TileMap).grid.height)
                guest.round.introduced = True
                guest.tap(*view.lens.project(view.space.to_scene((x + 0.5, y + 0.5, 0))))


def buttons(guest):
    return {item.command for item in guest.overlay(SIZE) if item.command}
