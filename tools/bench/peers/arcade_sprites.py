"""Sprites in Arcade: its lightest kind, in one SpriteList with no spatial hash, each moved by one assignment."""

import arcade

from tools.bench import swarm
from tools.bench.swarm import HEIGHT, PIXELS
from tools.bench.workload import RATE, Workload


def sprites(count: int) -> Workload:
    window = arcade.Window(*swarm.PICTURE, antialiasing=False)
    texture, batch = arcade.load_texture(swarm.IMAGE), arcade.SpriteList(capacity=count)
    planned, moving = swarm.movers(count), []
    for x, y, vx, vy in planned:
        sprite = arcade.BasicSprite(texture, center_x=x * PIXELS, center_y=(HEIGHT - y) * PIXELS)
        batch.append(sprite)
        moving.append((sprite, vx * PIXELS / RATE, -vy * PIXELS / RATE))

    def frame() -> None:
        for sprite, dx, dy in moving:
            x, y = sprite.position
            sprite.position = (x + dx, y + dy)
        window.clear(swarm.BACKGROUND)
        batch.draw(pixelated=True)  # as we draw an image this small
        window.ctx.finish()

    def centres() -> list[tuple[float, float]]:
        return [(sprite.center_x / PIXELS, HEIGHT - sprite.center_y / PIXELS) for sprite in batch]

    return swarm.swarm_workload(planned, frame, centres, arcade.get_image, window.ctx.info.RENDERER)
