"""Sprites in pygame-ce: a converted surface, and one `fblits` a frame."""

import pygame
from PIL import Image

from tools.bench import swarm
from tools.bench.swarm import PIXELS
from tools.bench.workload import RATE, Workload


def sprites(count: int) -> Workload:
    pygame.display.init()
    screen = pygame.display.set_mode(swarm.PICTURE)
    image, planned = pygame.image.load(swarm.IMAGE).convert_alpha(), swarm.movers(count)
    corners = [pygame.Vector2(x - 0.5, y - 0.5) * PIXELS for x, y, _, _ in planned]
    strides = [pygame.Vector2(vx, vy) * PIXELS / RATE for _, _, vx, vy in planned]
    blits = [(image, corner) for corner in corners]

    def frame() -> None:
        for corner, stride in zip(corners, strides, strict=True):
            corner += stride
        screen.fill(swarm.BACKGROUND)
        screen.fblits(blits)

    return swarm.swarm_workload(
        planned,
        frame,
        lambda: [(x / PIXELS + 0.5, y / PIXELS + 0.5) for x, y in corners],
        lambda: Image.frombytes("RGB", swarm.PICTURE, pygame.image.tobytes(screen, "RGB")),
    )
