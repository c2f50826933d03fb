"""Particles, as columns of numbers."""

import random

import numpy as np

from ecs_games.components.appearance import Burst
from ecs_games.systems.rendering.space import Array

MOST = 4000
_PLACE, _SPEED, _COLOR = slice(0, 3), slice(3, 6), slice(6, 9)
_SIZE, _WEIGHT, _LIFE, _LEFT = 9, 10, 11, 12


class Sparks:
    def __init__(self) -> None:
        self._rows = np.zeros((0, 13))
        self._random = random.Random(0)
        """Not numpy's, which is slow to import, and large to bring to a browser."""

    def burst(self, burst: Burst, at: Array, color: Array, delay: float = 0.0) -> None:
        rows = np.zeros((burst.count, 13))
        dice = np.frombuffer(self._random.randbytes(12 * burst.count), "<u2").reshape(6, burst.count) / 2**16
        turn, rise, speed, paleness, size, life = dice
        turn, rise = turn * 2 * np.pi, rise * 2 - 1
        level = np.sqrt(1 - rise * rise)
        directions = np.column_stack([level * np.cos(turn), rise, level * np.sin(turn)])
        rows[:, _PLACE] = at
        rows[:, _SPEED] = directions * (0.45 + 0.75 * speed[:, None]) * burst.speed
        rows[:, 4] += burst.weight * burst.seconds * 0.3
        rows[:, _COLOR] = color + (1 - color) * 0.5 * paleness[:, None]
        rows[:, _SIZE] = burst.size * (0.7 + 0.7 * size)
        rows[:, _WEIGHT] = burst.weight
        rows[:, _LIFE] = burst.seconds * (0.6 + 0.4 * life)
        rows[:, _LEFT] = rows[:, _LIFE] + delay
        self._rows = np.concatenate([self._rows, rows])[-MOST:]

    def advance(self, seconds: float) -> None:
        rows = self._rows
        if len(rows):
            rows[:, _LEFT] -= seconds
            step = np.clip(rows[:, _LIFE] - rows[:, _LEFT], 0, seconds)
            rows[:, 4] -= rows[:, _WEIGHT] * step
            rows[:, _PLACE] += rows[:, _SPEED] * step[:, None]
            self._rows = rows[rows[:, _LEFT] > 0]

    def sprites(self) -> Array:
        """For each spark that has begun: its centre, width and height, colour and opacity."""
        rows = self._rows[self._rows[:, _LEFT] <= self._rows[:, _LIFE]]
        size = rows[:, _SIZE] * np.sqrt(rows[:, _LEFT] / rows[:, _LIFE])
        return np.column_stack([rows[:, _PLACE], size, size, rows[:, _COLOR], np.ones(len(rows))])
