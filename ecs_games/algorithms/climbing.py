"""The geometry of climbing, seen from the side. Heights are those of the feet; rows grow downward."""

from dataclasses import dataclass
from math import ceil, floor

from ecs_games.algorithms.grid import DOWN, EPSILON, LADDER, SOLID, UP, Grid, is_wall, span


@dataclass(slots=True)
class Climber:
    """A body of some size, centred on one column."""

    grid: Grid
    column: int
    rx: float
    height: float

    def fits(self, feet: float) -> bool:
        return not self.grid.overlaps_wall(self.column + 0.5, feet - self.height / 2, self.rx, self.height / 2)

    def holds_on(self, feet: float) -> bool:
        """Whether a ladder is behind any of the body, or right under its feet."""
        rows = span(feet - self.height, feet + 2 * EPSILON)
        return any(self.grid.at(self.column, row) & LADDER for row in rows)

    def climb_up(self, feet: float, distance: float) -> float:
        """How high the feet get: to the ladder's top, a cap, or where the head meets a wall."""
        goal = self._limit(feet - self.height, -distance) + self.height
        if not self.holds_on(feet):
            return feet
        for line in range(floor(feet + EPSILON), ceil(goal - EPSILON) - 1, -1):
            under = self.grid.at(self.column, line)
            capped = under & LADDER and not under & UP
            behind = (self.grid.at(self.column, row) & LADDER for row in span(line - self.height, line))
            if capped or not any(behind):
                return min(feet, line)
        return goal

    def climb_down(self, feet: float, distance: float) -> float:
        """How low the feet get: to a floor, or to where the head has cleared the ladder's open end."""
        if not self.holds_on(feet):
            return feet
        goal = self._limit(feet, distance)
        for line in range(ceil(feet - EPSILON), floor(goal + EPSILON) + 1):
            under = self.grid.at(self.column, line)
            if under & (SOLID | LADDER) and not under & DOWN:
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
            if self.grid.at(self.column, row) & (SOLID | LADDER) == LADDER and self.fits(max(feet, row)):
                return max(feet, row)
        return None

    def _limit(self, side: float, distance: float) -> float:
        """How far the head or the feet move before they meet a wall."""
        columns = span(self.column + 0.5 - self.rx, self.column + 0.5 + self.rx)
        if distance > 0:
            rows = range(ceil(side - EPSILON), floor(side + distance) + 1)
        else:
            rows = range(floor(side + EPSILON) - 1, floor(side + distance) - 1, -1)
        for row in rows:
            if any(is_wall(self.grid.at(column, row)) for column in columns):
                return row if distance > 0 else row + 1
        return side + distance
