"""Runs the presentation systems for one world."""

from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Turns
from ecs_games.ecs import World
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.rendering import animation, camera, moves, tracking
from ecs_games.systems.rendering.actors import Actors
from ecs_games.systems.rendering.space import Space
from ecs_games.systems.rendering.view import View

AFTER_EACH_TICK = (
    tracking.follow_bodies,
    camera.track_head,
    tracking.choose_gaits,
    tracking.choose_facings,
    tracking.centre_climbers,
    tracking.hang_doors,
    moves.stage_moves,
    moves.stage_infections,
    tracking.flash_the_hurt,
    tracking.burst_sparks,
    tracking.remember_cues,
)
FOR_EACH_FRAME = (
    animation.ease_actors,
    animation.pose_actors,
    moves.act_out_moves,
    moves.follow_with_eyes,
    animation.blink_the_invulnerable,
    camera.follow_players,
)


class Scene:
    """A world with its view."""

    def __init__(self, world: World) -> None:
        space = Space(world.resource(TileMap).side_view)
        self.world, self.view = world, View(space, Actors(space), world.has(WORLD_ENTITY, Turns))
        self.take_tick()
        actors = self.view.actors
        actors.age[:], actors.gait[:, 0], actors.slack[:, 0] = 1.0, actors.gait[:, 1], actors.slack[:, 1]
        actors.sunk[:, 0], actors.yaw[:] = actors.sunk[:, 1], actors.aim
        self.advance(0.0)

    def take_tick(self) -> None:
        for system in AFTER_EACH_TICK:
            system(self.world, self.view)

    def rest(self) -> None:
        """The world has stopped ticking, so nobody should keep running on the spot."""
        self.view.actors.before = self.view.actors.now.copy()
        self.view.head[0] = self.view.head[1]
        tracking.choose_gaits(self.world, self.view)

    def advance(self, seconds: float, blend: float = 1.0) -> None:
        """Move the picture on. In real time, `blend` says how far it is from the tick before the last to the last."""
        view = self.view
        view.elapsed, view.busy = view.elapsed + seconds, view.busy - seconds
        view.blend = moves.smooth(min(1.0, view.elapsed / view.travel)) if view.turn_based else blend
        if view.turn_based and view.travel <= view.elapsed <= view.travel + seconds:
            self.rest()
        for system in FOR_EACH_FRAME:
            system(self.world, self.view, seconds)

    def aim(self, size: tuple[int, int]) -> None:
        """Make the lens for a picture of this many pixels."""
        self.view.lens = camera.make_lens(self.world, self.view, size)
