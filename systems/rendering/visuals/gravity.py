"""A body that nothing holds up spreads its limbs, and one on a ladder or a rope grips it."""

from ecs_games.components.gravity import Footing
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import AIR, CLIMB, IDLE
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import View

_GAITS = {"ground": IDLE, "ladder": CLIMB, "rope": CLIMB, "air": AIR}


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(take_postures, "place")


def take_postures(world: World, view: View) -> None:
    rows, footings = view.actors.having(world, Footing)
    view.actors.posture[rows] = [_GAITS[footing.state] for footing in footings]
