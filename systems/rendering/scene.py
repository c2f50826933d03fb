"""Runs the presentation systems for one world."""

from ecs_games.components.scenery import Camera
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Turns
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.rendering import animation, camera, glides, playback, tracking
from ecs_games.systems.rendering.actors import Actors
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.space import Space
from ecs_games.systems.rendering.view import View


class Scene:
    """A world with its view, and the visuals of its game's mechanics. With a `seat`, it is that player's alone."""

    def __init__(self, world: World, seat: int | None = None) -> None:
        self.world = world
        self.visuals = visuals = Visuals(world.resource(Mechanics).registry.visual_sources)
        space = Space(world.resource(TileMap).side_view)
        actors = Actors(space, tuple(visuals.hiding))
        self.view = View(space, actors, world.has(WORLD_ENTITY, Turns), camera.is_flat(world), seat)
        self.view.tile_pixels = camera.tile_pixels(world, self.view)
        self.view.most_tiles, self.view.angles = world.resource(Camera).tiles, world.resource(Camera).angles
        self._after_each_tick = (
            tracking.follow_bodies,
            tracking.pace_turns,
            playback.forget_states,
            *visuals.tick_hooks["place"],
            glides.start_glides,
            camera.track_head,
            tracking.choose_gaits,
            tracking.choose_facings,
            *visuals.tick_hooks["pose"],
            *visuals.tick_hooks["react"],
            playback.take_cues,
            tracking.burst_sparks,
            tracking.remember_cues,
        )
        self._for_each_frame = (
            animation.ease_actors,
            animation.pose_actors,
            playback.run_clips,
            glides.ease_glides,
            animation.wobble_actors,
            *visuals.frame_hooks["move"],
            *visuals.frame_hooks["look"],
            animation.finish_poses,
            camera.follow_players,
        )
        self.take_tick()
        self.view.opening = False
        actors.age[:], actors.gait[:, 0], actors.yaw[:] = 1.0, actors.gait[:, 1], actors.aim
        self.advance(0.0)

    def take_tick(self) -> None:
        self._is_posed = False
        for system in self._after_each_tick:
            system(self.world, self.view)

    def rest(self) -> None:
        """The world has stopped ticking, so nobody should keep running on the spot."""
        self.view.actors.before = self.view.actors.now.copy()
        self.view.actors.carried[:] = 0
        self.view.head[0] = self.view.head[1]
        glides.finish_glides(self.view)
        tracking.choose_gaits(self.world, self.view)

    def advance(self, seconds: float, blend: float = 1.0) -> None:
        """Move the picture on. In real time, `blend` says how far it is from the tick before the last to the last."""
        view, self._is_posed = self.view, True
        view.elapsed, view.busy = view.elapsed + seconds, view.busy - seconds
        view.blend = animation.smooth(min(1.0, view.elapsed / view.travel)) if view.turn_based else blend
        if view.turn_based and view.travel <= view.elapsed <= view.travel + seconds:
            self.rest()
        for system in self._for_each_frame:
            system(self.world, self.view, seconds)

    def aim(self, size: tuple[int, int]) -> None:
        """Make the lens for a picture of this many pixels."""
        if not self._is_posed:  # a tick since the last frame may have brought actors
            self.advance(0.0, self.view.blend)
        self.view.lens = camera.make_lens(self.world, self.view, size)
