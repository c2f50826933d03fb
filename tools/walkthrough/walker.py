"""Walks the first player about a game that is seen from above, and notes each step as a script."""

import itertools
import math
import random
from collections import deque
from collections.abc import Callable

from ecs_games import Play
from ecs_games.algorithms.grid import HOLE, SOLID, Cell
from ecs_games.components import Health, Position
from ecs_games.components.dialogue import Dialogue
from ecs_games.components.terrain import TileMap
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import walled_tiles

Point = tuple[float, float]
WAYS = ("right", "right+down", "down", "left+down", "left", "left+up", "up", "right+up")
MOST_TRIES = 12
MOST_TICKS = 3000
"""For one stage."""


class StageError(Exception):
    """The player has lost, or is getting nowhere."""


def tile_of(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def centre_of(tile: Cell) -> Point:
    return tile[0] + 0.5, tile[1] + 0.5


class Walker:
    """A game's own heir says how to fight, and what can be cleared out of the way."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.steps: list[str] = []
        self.random = random.Random(0)
        self._seen: list[str] = []
        self._most_steps = MOST_TICKS

    def fight(self) -> bool:
        """Deal with any danger near by. Whether there was one."""
        return False

    def clearable(self) -> set[Cell]:
        """Tiles that are blocked, and yet may be on the way."""
        return set()

    def clear(self, tile: Cell) -> None:
        """Remove what is on one of those, from beside it."""

    def attempt(self, stage: Callable[[], object]) -> None:
        """Play a stage, after various delays, and keep the try that hurts least. Raises StageError."""
        start, before, health = self.play.snapshot(), list(self.steps), self.health
        tries: list[tuple[int, object, list[str]]] = []
        for number in range(MOST_TRIES):
            self.play.restore(start)
            self.steps, self._seen, self._most_steps = list(before), [], len(before) + MOST_TICKS
            self.random = random.Random(number)
            try:
                self.hold("wait", self.random.randrange(60) if number else 0)
                stage()
            except StageError:
                if number == MOST_TRIES - 1 and not tries:
                    raise
                continue
            tries.append((self.health, self.play.snapshot(), self.steps))
            if self.health >= health or (len(tries) >= 3 and self.health >= 3):
                break
        _, end, self.steps = max(tries, key=lambda each: each[0])
        self.play.restore(end)

    def script(self, start: int = 0) -> str:
        runs = ((step, len(list(same))) for step, same in itertools.groupby(self.steps[start:]))
        return " ".join(step if count == 1 else f"{step}*{count}" for step, count in runs)

    def all(self, *selectors: str) -> list[int]:
        return [entity for selector in selectors for entity in select(self.play.world, selector)]

    def at(self, entity: int) -> Point:
        position = self.play.world.get(entity, Position)
        return position.x, position.y

    @property
    def here(self) -> Point:
        return self.at(self.all("p1")[0])

    @property
    def health(self) -> int:
        return self.play.world.get(self.all("p1")[0], Health).points

    @property
    def dialogue(self) -> Dialogue | None:
        return self.play.world.find(WORLD_ENTITY, Dialogue)

    def nearest(self, *selectors: str) -> Point | None:
        here = self.here
        return min(map(self.at, self.all(*selectors)), key=lambda point: math.dist(point, here), default=None)

    def way_to(self, point: Point) -> str:
        x, y = self.here
        return WAYS[round(math.degrees(math.atan2(point[1] - y, point[0] - x)) / 45) % 8]

    def hold(self, step: str, ticks: int = 1) -> None:
        """It stops early at a dialogue. Raises StageError."""
        for _ in range(ticks):
            if self.dialogue:
                return
            self._play(step)

    def answer(self, *choices: int) -> None:
        """Read each page, and take these choices in turn. Raises StageError."""
        left = list(choices)
        if not self.dialogue:
            raise StageError(f"nobody answers at {self.here}")
        while self.dialogue:
            self._play(f"/choose:{left.pop(0)}" if self.dialogue.choices else "/continue")
            self.hold("wait")  # a signal may open the next

    def step_toward(self, point: Point) -> None:
        tile = self._next_tile(tile_of(point))
        if tile in self.clearable():
            self.clear(tile)
        self.hold(self.way_to(point if tile == tile_of(point) else centre_of(tile)), 4)

    def go(self, *tiles: Cell) -> None:
        for point in map(centre_of, tiles):
            while math.dist(self.here, point) > 0.3:
                if not self.fight():
                    self.step_toward(point)

    def dash(self, *tiles: Cell) -> None:
        """In straight lines, over anything."""
        for point in map(centre_of, tiles):
            while math.dist(self.here, point) > 0.3:
                self.hold(self.way_to(point), 2)
            self.hold("wait", 4)

    def leave(self, tile: Cell, way: str) -> None:
        """Go to a tile, and on from it into another level."""
        self.go(tile)
        self._seen = []
        while "arrived" not in self._seen:
            self.hold(way)

    def wait_until(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            if not self.fight():
                self.hold("wait", 4)

    def _play(self, step: str) -> None:
        events = self.play.run(step)
        self.steps.append(step)
        self._seen += [event["type"] for event in events]
        if any(event["type"] == "ended" and event["name"] != "win" for event in events):
            raise StageError(f"lost at {self.here}")
        if len(self.steps) > self._most_steps:
            raise StageError(f"stuck at {self.here}")

    def _next_tile(self, goal: Cell) -> Cell:
        """On a shortest way. With none, the goal itself."""
        grid, here = self.play.world.resource(TileMap).grid, tile_of(self.here)
        blocked = {tile for _, tile in walled_tiles(self.play.world)} - self.clearable()
        onward, edge = {goal: goal}, deque([goal])
        while edge and here not in onward:
            x, y = tile = edge.popleft()
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                is_open = grid.contains(*near) and not grid.at(*near) & (SOLID | HOLE) and near not in blocked
                if near not in onward and (is_open or near == here):
                    onward[near] = tile
                    edge.append(near)
        return onward.get(here, goal)
