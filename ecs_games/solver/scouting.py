"""Finds out what the map and its things do to the player, by trying them. What it learns only guides the search."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import ecs_games.components as c
from ecs_games.algorithms.grid import SOLID, Cell, span
from ecs_games.algorithms.leaps import Features
from ecs_games.ecs import World
from ecs_games.solver.listening import hold
from ecs_games.solver.puppets import Puppet
from ecs_games.systems.shared.census import note_change
from ecs_games.systems.shared.terrain import cell_of, resting_spot

Thing = tuple[Cell, str]
"""A tile, and the template of something that stays there."""

_TRIAL_TICKS = 4
_SAMPLES = 4
"""Of each kind of ground, since an enemy may happen to be on one."""
_QUIET_TICKS = 240
_LONGEST_WATCH = 1800
_FAR = 1.5
"""A body that is farther than this from where it was put has been sent there."""


@dataclass(frozen=True)
class _Finding:
    wins: bool = False
    hurts: bool = False
    throws: float = 0.0
    sends_to: Cell | None = None


class Scout:
    """Each method leaves the world as it found it."""

    def __init__(self, puppet: Puppet) -> None:
        self._puppet, self._world = puppet, puppet.world
        self._findings: dict[Thing, _Finding] = {}
        self._deadly = self._deadly_ground()
        self.sweeps = self._watch_platforms()
        """For each platform, the tiles to which it can carry the player."""

    def things(self) -> frozenset[Thing]:
        """What stays put and can be walked into."""
        world = self._world
        found = world.query(c.Position, c.Template, without=(c.Hidden, c.Solid, c.Walk, c.Path, c.Platform))
        return frozenset((cell_of(at), template.name) for entity, at, template in found if _stays(world, entity))

    def features(self) -> Features:
        for thing in sorted(self.things() - self._findings.keys()):
            self._findings[thing] = self._try(thing[0])
        found = [(cell, finding) for (cell, _), finding in self._findings.items()]
        return Features(
            deadly=self._deadly.union(cell for cell, finding in found if finding.hurts),
            swept=frozenset().union(*self.sweeps.values()),
            springs=frozenset((cell, finding.throws) for cell, finding in found if finding.throws),
            passages=frozenset((cell, finding.sends_to) for cell, finding in found if finding.sends_to),
            sights=frozenset(cell for cell, _ in found),
        )

    def wins(self, thing: Thing) -> bool:
        return self._findings.get(thing, _Finding()).wins

    def hurts(self, thing: Thing) -> bool:
        return self._findings.get(thing, _Finding()).hurts

    def _try(self, cell: Cell) -> _Finding:
        """Drop the player there from a hair above."""
        puppet, world = self._puppet, self._world
        saved, at = world.snapshot(), world.get(puppet.entity, c.Position)
        x, y = resting_spot(world.resource(c.TileMap), cell, world.get(puppet.entity, c.Hitbox))
        at.x, at.y = x, y
        note_change(world, puppet.entity)
        if velocity := world.find(puppet.entity, c.Velocity):
            velocity.x = velocity.y = 0.0
        if puppet.falls:
            at.y, world.get(puppet.entity, c.Footing).state = y - 0.01, "air"
        puppet.forget()
        throws = 0.0
        for _ in range(_TRIAL_TICKS):
            puppet.play()
            if puppet.is_lost:
                break
            throws = max(throws, -puppet.body().vy if puppet.falls else 0.0)
        if puppet.is_lost or puppet.hurts:
            finding = _Finding(wins=puppet.has_won, hurts=not puppet.has_won)
        else:
            at = world.get(puppet.entity, c.Position)
            is_sent = not throws and math.dist((x, y), (at.x, at.y)) > _FAR
            finding = _Finding(throws=throws, sends_to=cell_of(at) if is_sent else None)
        world.restore(saved)
        return finding

    def _deadly_ground(self) -> frozenset[Cell]:
        """Such as water, lava or a pit's bottom. Tiles are of a kind if they and those under them are."""
        tilemap, kinds = self._world.resource(c.TileMap), dict[object, list[Cell]]()
        for column, row in tilemap.grid.open_cells:
            under = tilemap.find(column, row + 1, c.Template) if self._puppet.falls else None
            kinds.setdefault((tilemap.find(column, row, c.Template), under), []).append((column, row))
        carried = {cell for _, cell in self._rides()}
        deadly: set[Cell] = set()
        for cells in kinds.values():
            bare = [cell for cell in cells if cell not in carried]
            findings = map(self._try, bare[:: math.ceil(len(bare) / _SAMPLES) or 1])
            if bare and all(finding.hurts or finding.sends_to for finding in findings):
                deadly.update(cells)
        return frozenset(deadly)

    def _watch_platforms(self) -> dict[int, set[Cell]]:
        """Until none has been anywhere new for a while."""
        saved, sweeps = self._world.snapshot(), dict[int, set[Cell]]()
        seen, last_news = set[Cell](), 0
        for tick in range(_LONGEST_WATCH if self._world.query(c.Platform) else 0):
            for platform, cell in self._rides() if tick % 3 == 0 else ():
                if cell not in sweeps.setdefault(platform, set()):
                    sweeps[platform].add(cell)
                    last_news = last_news if cell in seen else tick
                    seen.add(cell)
            if tick > last_news + _QUIET_TICKS:
                break
            self._puppet.budget.spend()
            hold(self._puppet.simulation, {})
        self._world.restore(saved)
        return sweeps

    def _rides(self) -> Iterator[tuple[int, Cell]]:
        tilemap = self._world.resource(c.TileMap)
        for platform, _, at, box in self._world.query(c.Platform, c.Position, c.Hitbox):
            rows = [math.floor(at.y - box.ry - 0.5)] if tilemap.side_view else span(at.y - box.ry, at.y + box.ry)
            lean = min(0.4, box.rx / 2)
            cells = ((column, row) for row in rows for column in span(at.x - box.rx + lean, at.x + box.rx - lean))
            yield from ((platform, cell) for cell in cells if not tilemap.grid.at(*cell) & SOLID)


def _stays(world: World, entity: int) -> bool:
    """What only falls soon comes to rest."""
    velocity = world.find(entity, c.Velocity)
    return not velocity or not (velocity.x or (velocity.y and not world.has(entity, c.Gravity)))
