"""Walkers in Arcade: an engine each, walls in a spatial hash, and turning points as in its own enemy example."""

import arcade

from tools.bench import course
from tools.bench.workload import RATE, Workload

_TILE = 32


def patrol(count: int) -> Workload:
    walls = arcade.SpriteList(use_spatial_hash=True, spatial_hash_cell_size=_TILE, lazy=True)
    for column, row in sorted(course.solid_tiles()):
        walls.append(arcade.SpriteSolidColor(_TILE, _TILE, (column + 0.5) * _TILE, -(row + 0.5) * _TILE))
    planned, bodies = course.walkers(count), []
    side, speed, gravity = round(course.SIZE * _TILE), course.SPEED * _TILE / RATE, course.GRAVITY * _TILE / RATE**2
    for walker in planned:
        sprite = arcade.SpriteSolidColor(side, side, walker.x * _TILE, -walker.y * _TILE)
        sprite.change_x = walker.way * speed
        engine = arcade.PhysicsEnginePlatformer(sprite, gravity_constant=gravity, walls=walls)
        bodies.append((sprite, engine, walker.beat[0] * _TILE, walker.beat[1] * _TILE))

    def tick() -> None:
        for sprite, engine, left, right in bodies:
            if not left <= sprite.center_x + sprite.change_x <= right:
                sprite.change_x *= -1
            engine.update()

    def check(steps: int) -> None:
        course.check_walkers(planned, [(sprite.center_x / _TILE, -sprite.center_y / _TILE) for sprite, *_ in bodies])

    return Workload(tick, check, warm_up=8, least=5)
