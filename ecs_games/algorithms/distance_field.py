"""How far a body is from its targets over a chart, from any foothold and from mid-air."""

import heapq
import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ecs_games.algorithms.grid import SOLID, Cell
from ecs_games.algorithms.leaps import Chart, Hop, effort, strain
from ecs_games.algorithms.navigation import DIRECTIONS

_OFF_THE_CHART = 30.0
_FLYING = 6.0
_BURROWING = 20.0
"""Where the chart has no way: what that costs, and each tile of air or wall that lies between."""
_DOOMED = 60.0
"""What it costs to have nowhere to land."""
_FALLING_SHORT = 25.0
"""For each tile that a flight seems to lack."""


class Body(NamedTuple):
    """From the side `y` is its feet. From above it is half a tile below its centre, which comes to the same."""

    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    held_up: bool = True

    @property
    def cell(self) -> Cell:
        return math.floor(self.x), math.ceil(self.y - 0.001) - 1


class Ledge(NamedTuple):
    """A platform's top, and how fast it moves."""

    x: float
    y: float
    rx: float
    vx: float
    vy: float


class Estimate(NamedTuple):
    distance: float
    dx: float = 0.0
    dy: float = 0.0
    """These two lead to where it should go next."""
    flies: bool = False


class DistanceField:
    """Every tile has a distance, so that a way which the chart lacks is merely tried late."""

    def __init__(self, chart: Chart, targets: Collection[Cell], on_tile: Callable[[], None] = lambda: None) -> None:
        self._chart, self._targets, self._on_tile = chart, targets, on_tile
        self._leading_to: dict[Cell, list[tuple[Cell, float]]] = {}
        for cell in chart.footholds:
            on_tile()
            for hop in chart.hops(cell):
                self._leading_to.setdefault(hop.to, []).append((cell, hop.cost))
        self._distances: dict[Cell, float] = {}
        self._flood([(0.0, cell) for cell in targets], anyhow=False)
        self._charted = set(self._distances)
        self._flooded = False
        self._options: dict[tuple[Cell, int | None], list[tuple[float, Hop]]] = {}

    def leads_from(self, cell: Cell) -> bool:
        """Whether the chart has a way from a foothold to a target."""
        return cell in self._charted

    def distance(self, cell: Cell) -> float:
        if cell not in self._distances and not self._flooded:
            self._flooded = True
            ways = [way for known, far in self._distances.items() for way in self._ways_round(known, far)]
            self._flood([(far + _OFF_THE_CHART, near) for far, near in ways], anyhow=True)
        return self._distances.get(cell, _OFF_THE_CHART)

    def foothold_of(self, body: Body) -> Cell | None:
        """Over a ledge, the one that still holds it up."""
        legs, row = self._chart.legs, math.floor(body.y - 0.5)
        places = ((math.floor(body.x + lean), row) for lean in (0, -legs.rx, legs.rx))
        return next((cell for cell in places if cell in self._chart.footholds), None) if body.held_up else None

    def estimate(self, body: Body, ledges: Sequence[Ledge] = ()) -> Estimate:
        legs, foothold = self._chart.legs, self.foothold_of(body)
        if foothold or not legs.gravity:
            cell, climb = foothold or (math.floor(body.x), math.floor(body.y - 0.5)), None
            rising = self._chart.springs.get(cell, legs.jump_speed)
        else:
            cell, rising = body.cell, legs.jump_speed if body.held_up else -body.vy
            climb = math.ceil(2 * (legs.apex(rising) + cell[1] + 1 - body.y))
        best = Estimate(self.distance(cell) + 1 if foothold and not self.leads_from(cell) else math.inf)
        for least, hop in self._options_from(cell, climb):
            if least >= best.distance:
                break
            dx, dy = cell[0] + hop.dx + 0.5 - body.x, cell[1] + hop.dy + 1 - body.y
            cost = self._flight(body, rising, hop, dx, dy, ledges) if hop.flies else math.hypot(dx, dy)
            if (total := self.distance(hop.to) + cost) < best.distance:
                best = Estimate(total, dx, dy, hop.flies)
        return best if best.distance < math.inf else Estimate(self.distance(cell) + _DOOMED)

    def _flight(self, body: Body, rising: float, hop: Hop, dx: float, dy: float, ledges: Sequence[Ledge]) -> float:
        """One who stands can wait for a platform, but one in the air needs it to be there."""
        chart, legs = self._chart, self._chart.legs
        seconds, across = legs.seconds_to(dy, rising), abs(dx) + hop.across - abs(hop.dx)
        if body.held_up:
            return hop.cost - hop.across + across
        needs_a_platform = hop.to not in chart.firm and hop.to not in self._targets
        if needs_a_platform and not any(_is_under(ledge, body.x + dx, body.y + dy, seconds) for ledge in ledges):
            return math.inf
        gap, most = across - 0.5 - legs.rx, legs.range_in(seconds, body.vx if dx > 0 else -body.vx)
        lack = max(0.0, gap - most) + max(0.0, -dy - legs.apex(rising) - chart.leeway(hop.to))
        return effort(across, dy) + strain(gap, max(0.0, most)) + _FALLING_SHORT * lack

    def _options_from(self, cell: Cell, climb: int | None) -> list[tuple[float, Hop]]:
        """The most hopeful first. In mid-air, `climb` is the apex over the tile's bottom, in half tiles."""
        if (cell, climb) not in self._options:
            chart, in_the_air = self._chart, climb is not None
            hops = chart.hops(cell) if climb is None else chart.flights(cell, math.sqrt(chart.legs.gravity * climb))
            found = [hop for hop in hops if hop.to in chart.footholds or hop.to in self._targets]
            if cell in self._targets or cell in chart.springs or (in_the_air and cell in chart.footholds):
                found.append(Hop(cell, 0, 0, 0, 0.0, flies=in_the_air))
            self._options[cell, climb] = sorted((self.distance(hop.to) + hop.across - 1, hop) for hop in found)
        return self._options[cell, climb]

    def _flood(self, waiting: list[tuple[float, Cell]], anyhow: bool) -> None:
        heapq.heapify(waiting)
        while waiting:
            far, cell = heapq.heappop(waiting)
            if cell in self._distances:
                continue
            self._distances[cell] = far
            if anyhow:
                self._on_tile()
            ways = self._ways_round(cell, far) if anyhow else []
            if cell in self._chart.footholds or cell in self._targets:
                ways += [(far + cost, before) for before, cost in self._leading_to.get(cell, ())]
            for way in ways:
                if way[1] not in self._distances:
                    heapq.heappush(waiting, way)

    def _ways_round(self, cell: Cell, far: float) -> list[tuple[float, Cell]]:
        grid, near = self._chart.grid, (self._chart.beside(cell, dx, dy) for dx, dy in DIRECTIONS)
        far += _BURROWING if grid.at(*cell) & SOLID else _FLYING
        return [(far, before) for before in near if grid.contains(*before) and before not in self._distances]


def _is_under(ledge: Ledge, x: float, y: float, seconds: float) -> bool:
    return abs(ledge.x + ledge.vx * seconds - x) <= ledge.rx + 0.3 and abs(ledge.y + ledge.vy * seconds - y) <= 0.7
