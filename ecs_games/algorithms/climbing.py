"""The geometry of climbing, seen from the side. Heights are those of the feet; rows grow downward."""

from dataclasses import dataclass
from math import ceil, floor

from ecs_games.algorithms.collider import Collider, Y
from ecs_games.algorithms.grid import DOWN, EPSILON, FLOOR, LADDER, UP, is_wall, span


@dataclass(slots=True)
class Climber:
    """A body, centred on one column."""

    collider: Collider
    column: int

    @property
    def height(self) -> float:
        return 2 * self.collider.ry

    def at(self, row: int) -> int:
        """The flags of a tile of its column."""
        return self.collider.obstacles.at(*self.collider.torus.wrap(self.column, row))

    def fits(self, feet: float) -> bool:
        return not any(
            is_wall(block[4]) for block in self.collider.overlapped(self.column + 0.5, feet - self.collider.ry)
        )

    def holds_on(self, feet: float) -> bool:
        """Whether a ladder is behind any of the body, or right under its feet."""
        rows = span(feet - self.height, feet + 2 * EPSILON)
        return any(self.at(row) & LADDER for row in rows)

    def climb_up(self, feet: float, distance: float) -> float:
        """How high the feet get: to the ladder's top, a cap, or where the head meets a wall."""
        goal = self._limit(feet - self.height, -distance) + self.height
        if not self.holds_on(feet):
            return feet
        for line in range(floor(feet + EPSILON), ceil(goal - EPSILON) - 1, -1):
            under = self.at(line)
            capped = under & LADDER and not under & UP
            behind = (self.at(row) & LADDER for row in span(line - self.height, line))
            if capped or not any(behind):
                return min(feet, line)
        return goal

    def climb_down(self, feet: float, distance: float) -> float:
        """How low the feet get: to a floor, or to where the head has cleared the ladder's open end."""
        if not self.holds_on(feet):
            return feet
        goal = self._limit(feet, distance)
        for line in range(ceil(feet - EPSILON), floor(goal + EPSILON) + 1):
            under = self.at(line)
            if under & (FLOOR | LADDER) and not under & DOWN:
                goal = line
                break
        head = feet - self.height
        for line in range(floor(head + EPSILON) + 1, floor(goal - self.height + EPSILON) + 1):
            if not self.holds_on(line + self.height):
                return line + self.height
        return goal

    def catch(self, feet: float, reach: float) -> float | None:
        """Where feet that fall as far as `reach` first meet an open ladder, if they do."""
        for row in range(floor(feet + EPSILON), floor(reach + EPSILON) + 1):
            if self.at(row) & (FLOOR | LADDER) == LADDER and self.fits(max(feet, row)):
                return max(feet, row)
        return None

    def _limit(self, side: float, distance: float) -> float:
        """How far the head or the feet move before they meet a wall."""
        centre = side - self.collider.ry if distance > 0 else side + self.collider.ry
        ahead = self.collider.without_grips().ahead(self.column + 0.5, centre, Y, distance)
        sides = [block[1] if distance > 0 else block[3] for block in ahead if not block[4] & LADDER]
        return (min if distance > 0 else max)(sides, default=side + distance)
