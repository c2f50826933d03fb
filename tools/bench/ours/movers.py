"""Frames of moving sprites and cubes."""

from typing import Any

from ecs_games.components.space import Position
from ecs_games.ecs import DT
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.scene import Scene
from tools.bench import swarm
from tools.bench.ours.levels import compile_level, placement
from tools.bench.ours.screen import Screen
from tools.bench.workload import Workload


def sprites(count: int) -> Workload:
    return _frames("sprite", count, {"view": "side"})


def cubes(count: int) -> Workload:
    return _frames("cube", count, {"view": "top", "pitch": swarm.PITCH})


def _frames(template: str, count: int, camera: dict[str, Any]) -> Workload:
    planned = swarm.movers(count)
    names: dict[tuple[float, float], str] = {
        velocity: f"{template}_{number}" for number, velocity in enumerate(swarm.VELOCITIES)
    }
    level = {
        "map": ["." * swarm.WIDTH] * swarm.HEIGHT,
        "camera": camera | {"tiles": [swarm.WIDTH, swarm.HEIGHT]},
        "templates": {name: {"extends": template, "Velocity": {"x": x, "y": y}} for (x, y), name in names.items()},
        "entities": [placement(names[vx, vy], x, y) for x, y, vx, vy in planned],
    }
    simulation = compile_level(level)()
    scene, screen = Scene(simulation.world), Screen(swarm.PICTURE)

    def frame() -> None:
        simulation.hold({})
        scene.take_tick()
        scene.advance(DT)
        screen.draw(scene, lay_out_hud(scene, "en", screen.size))

    def centres() -> list[tuple[float, float]]:
        return [(at.x, at.y) for _, at in simulation.world.query(Position)]

    return swarm.swarm_workload(planned, frame, centres, screen.picture, screen.name)
