"""Plays the seats that nobody else does: hunts, shoots, dodges and fetches."""

import math
from dataclasses import dataclass
from functools import cached_property

from ecs_games.algorithms.angles import direction
from ecs_games.algorithms.collider import Collider, X, Y
from ecs_games.algorithms.grid import STOPS_BULLETS, Cell, Grid
from ecs_games.algorithms.navigation import Graph, explore, shortest_way, trace
from ecs_games.algorithms.obstacles import Obstacles
from ecs_games.components.bots import Bot
from ecs_games.components.bullets import Bullet
from ecs_games.components.hidden import Hidden
from ecs_games.components.input import Actions
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.shooting import Gun
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Registry, Stream, World, ticks
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.seats import is_player
from ecs_games.systems.shared.terrain import cell_of
from ecs_games.systems.shared.wayfinding import Traveller
from ecs_games.systems.shared.whereabouts import Crowd, Whereabouts

_MOST_TILES = 4000
"""How far a bot searches for one errand, which bounds a tick's work on a large map."""
_HUNT_TILES = 6
"""How much of the way to a moving target it walks before it looks again."""
_STROLL_TILES = 80
_STUCK_TICKS = 90
_IDLE_TICKS = 30
"""How long a bot with nowhere to go waits before it plans again."""
_STRAY_TILES = 1.5
_DODGE_DISTANCE = 4.5
_SHOT = 0.13
"""Half the size that it takes a bullet to be."""
_IN_LINE = 0.55
"""How far a target may be to the side of a shot."""
_IN_ITS_ROW = 0.7
"""How far above or below it a bullet is a threat."""
_NOT_WORTH_A_FIGHT = (Hidden, Invulnerable)


class _Survey(Whereabouts):
    """What all bots go by in one tick. Each part is worked out when the first of them needs it."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._grids: dict[frozenset[str], Grid] = {}

    def grid_for(self, body: Traveller) -> Grid:
        if (keys := body.keys) not in self._grids:
            self._grids[keys] = body.passable().blocked_at(self._world.resource(TileMap).traps)
        return self._grids[keys]

    @cached_property
    def eastward(self) -> dict[int, float]:
        """For each bullet that flies at all sideways, that part of its direction."""
        bullets = self._world.query(Bullet, Position, Heading)
        return {shot: part for shot, _, _, heading in bullets if (part := direction(heading.degrees)[0])}

    @cached_property
    def bullets(self) -> Crowd:
        return Crowd({shot: self._world.get(shot, Position) for shot in self.eastward})

    @cached_property
    def farthest_threat(self) -> float:
        return _DODGE_DISTANCE / min(map(abs, self.eastward.values()), default=1.0)


@dataclass
class _Goals:
    """The tiles that others of a crowd are on, but for the one that a bot starts from."""

    crowd: Crowd
    entity: int
    start: Cell

    def __contains__(self, cell: object) -> bool:
        if cell not in self.crowd.on_tile or cell == self.start:
            return False
        own = self.crowd.places.get(self.entity)
        return own is None or cell_of(own) != cell or self.crowd.on_tile[cell_of(own)] > 1


def play_bots(world: World) -> None:
    survey = _Survey(world)
    for entity, bot, actions, _, _ in world.query(Bot, Actions, Position, Hitbox):
        if not is_player(world, entity):
            actions.held = _decide(world, survey, bot, Traveller(world, entity))


def _decide(world: World, survey: _Survey, bot: Bot, body: Traveller) -> dict[str, float]:
    if body.falls and body.airborne:
        return {}
    grid = survey.grid_for(body)
    random, graph = world.random(f"bot {body.entity}"), body.graph(grid)
    lost = _keep_track(grid, bot, body)
    if not bot.dodging:
        _consider_dodging(world, survey, bot, body, graph, random)
    if not bot.dodging and (attack := _attack(world, survey, grid, bot, body)) is not None:
        return attack
    just_arrived = len(bot.way) < 2 and bot.patience == _STUCK_TICKS
    if just_arrived or (lost and not bot.dodging):
        way = _plan(world, survey, bot, body, graph, random)
        bot.way = way[: bot.rethink + 1] if bot.rethink else way
        bot.patience = _STUCK_TICKS if len(bot.way) > 1 else _IDLE_TICKS
    return body.actions_along(bot.way)


def _keep_track(grid: Grid, bot: Bot, body: Traveller) -> bool:
    """Drop the tiles that the bot has passed. Returns whether it is lost, in which case it drops the whole way."""
    way = body.advance(bot.way)
    reached_a_tile = way is not bot.way
    bot.patience = _STUCK_TICKS if reached_a_tile else bot.patience - 1
    lost = bot.patience <= 0 or not way or _has_strayed(body, way)
    bot.way = (body.cell(grid),) if lost else way
    bot.dodging = bot.dodging and len(bot.way) > 1
    return lost


def _has_strayed(body: Traveller, way: tuple[Cell, ...]) -> bool:
    dx, dy = body.offset_to(way[0])
    return max(abs(dx), abs(dy)) > _STRAY_TILES + _drop(way)


def _drop(way: tuple[Cell, ...]) -> int:
    return abs(way[1][1] - way[0][1]) if len(way) > 1 else 0


def _plan(world: World, survey: _Survey, bot: Bot, body: Traveller, graph: Graph, random: Stream) -> tuple[Cell, ...]:
    start = bot.way[0]
    for selector in bot.seek:
        if way := _way_to(survey.of((selector,), (Hidden,)), body, graph, start):
            return way
    hunts = random.random() >= bot.roam and not world.has(body.entity, Invulnerable)
    if hunts and (way := _way_to(survey.of(bot.fight, _NOT_WORTH_A_FIGHT), body, graph, start)):
        return way[: (bot.rethink or _HUNT_TILES) + 1]
    came_from: dict[Cell, Cell] = {}
    near = [cell for cell, _ in zip(explore(graph.neighbours, start, came_from), range(_STROLL_TILES), strict=False)]
    return trace(came_from, random.choice(near))


def _way_to(crowd: Crowd, body: Traveller, graph: Graph, start: Cell) -> tuple[Cell, ...] | None:
    """To the nearest of them but itself."""
    if all(entity == body.entity for entity in crowd.places):
        return None
    return shortest_way(graph.neighbours, start, _Goals(crowd, body.entity, start), _MOST_TILES)


def _attack(world: World, survey: _Survey, grid: Grid, bot: Bot, body: Traveller) -> dict[str, float] | None:
    """Face the nearest target in the line of fire, and shoot once it has been there long enough."""
    gun, here = world.find(body.entity, Gun), body.position
    armed = gun is not None and (gun.while_invulnerable or not world.has(body.entity, Invulnerable))
    reach = max(bot.range, _IN_LINE)
    near = (
        survey.of(bot.fight, _NOT_WORTH_A_FIGHT).near(here, reach, _IN_LINE if body.falls else reach) if armed else []
    )
    offsets = [(place.x - here.x, place.y - here.y) for entity, place in near if entity != body.entity]
    in_line = [offset for offset in offsets if is_in_line(grid, body, bot.range, *offset)]
    if not in_line:
        bot.aiming = 0
        return None
    bot.aiming += 1
    if bot.aiming <= ticks(bot.reaction):
        return None
    bot.patience = _STUCK_TICKS
    return aim_at(body, in_line)


def aim_at(body: Traveller, offsets: list[tuple[float, float]]) -> dict[str, float]:
    """What to hold to face the nearest of some targets, or, facing it, to fire."""
    dx, dy = min(offsets, key=lambda offset: math.hypot(*offset))
    sideways = body.falls or abs(dx) >= abs(dy)
    action, degrees = (("right", 0), ("left", 180))[dx < 0] if sideways else (("down", 90), ("up", 270))[dy < 0]
    if body.world.get(body.entity, Heading).degrees != degrees and abs(dx if sideways else dy) > 0.3:
        return {action: 0.01}
    return {"fire": 1.0}


def is_in_line(grid: Grid, body: Traveller, reach: float, dx: float, dy: float) -> bool:
    x, y = body.position.x, body.position.y
    if grid.at(*cell_of(body.position)) & STOPS_BULLETS:
        return False
    if abs(dy) < _IN_LINE and abs(dx) <= reach:
        return Collider(Obstacles(grid), _SHOT, _SHOT).sweep(x, y, X, dx, STOPS_BULLETS) == x + dx
    if abs(dx) < _IN_LINE and abs(dy) <= reach and not body.falls:
        return Collider(Obstacles(grid), _SHOT, _SHOT).sweep(x, y, Y, dy, STOPS_BULLETS) == y + dy
    return False


def _consider_dodging(world: World, survey: _Survey, bot: Bot, body: Traveller, graph: Graph, random: Stream) -> None:
    """Decide once for each bullet that comes near whether to leave its row."""
    here = body.position
    for shot, place in survey.bullets.near(here, survey.farthest_threat, _IN_ITS_ROW):
        ahead = (here.x - place.x) * survey.eastward[shot]
        threatens = abs(place.y - here.y) < _IN_ITS_ROW and 1 < ahead < _DODGE_DISTANCE
        if threatens and shot > bot.last_threat and world.get(shot, Bullet).owner != body.entity:
            bot.last_threat = shot
            start = body.cell(graph.grid)
            exits = {(start[0] + dx, start[1] + dy) for dx in (-1, 0, 1) for dy in (-2, 2)}
            way = shortest_way(graph.neighbours, start, exits, most_tiles=12)
            if way and random.random() < bot.dodge:
                bot.way, bot.dodging, bot.aiming, bot.patience = way, True, 0, _STUCK_TICKS


def register(registry: Registry) -> None:
    registry.mechanic("bots", solver=(WALKING, SEARCH))
    registry.component(Bot)
    registry.system(play_bots, phase="decide", needs=[Bot])
