"""Plays a level given as text, with a scene that follows it."""

import numpy as np

from ecs_games.components.input import Seat
from ecs_games.components.space import Position
from ecs_games.ecs import DT
from ecs_games.systems.rendering.scene import Scene
from ecs_games.testing import make_play

SIZE = (320, 240)


class Show:
    def __init__(self, rows, rest="", game="ladders", **options):
        self.play = make_play(f"map: {list(rows)}\n{rest}", game=game, **options)
        self.world, self.scene = self.play.world, Scene(self.play.world)
        self.view = self.scene.view

    def run(self, step, ticks=1):
        """Returns the types of the events."""
        events = []
        for _ in range(ticks):
            events += self.play.run(step)
            self.scene.take_tick()
            self.scene.advance(DT)
        return [event["type"] for event in events]

    def position(self, seat=1):
        return self.world.query(Seat, Position)[seat - 1][2]

    def drawn_x(self, seat=1):
        return self.view.stance.feet[self.view.actors.row_of[self.world.query(Seat)[seat - 1][0]], 0]

    def pixel(self, x, y, size=SIZE):
        """Where a point of the map shows."""
        self.scene.aim(size)
        return tuple(map(round, self.view.lens.project(self.view.space.to_scene((x, y, 0)))))

    def picture(self, renderer, size=SIZE):
        return np.asarray(renderer.picture(self.scene, [], size)).astype(int)


def players_at(*tiles):
    return "entities: [" + ", ".join(f"{{template: player, at: {list(tile)}, Bot: null}}" for tile in tiles) + "]\n"
