"""Plays the seats that nobody else does: hunts, shoots, dodges and fetches."""

import math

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
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of
from ecs_games.systems.shared.wayfinding import Traveller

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


def play_bots(world: World) -> None:
    for entity, bot, actions, _, _ in world.query(Bot, Actions, Position, Hitbox):
        if not is_player(world, entity):
            body = Traveller(world, entity)
            grid = body.passable().blocked_at(world.resource(TileMap).traps)
            actions.held = _decide(world, grid, bot, body)


def _decide(world: World, grid: Grid, bot: Bot, body: Traveller) -> dict[str, float]:
    if body.falls and body.airborne:
        return {}
    random, graph = world.random(f"bot {body.entity}"), body.graph(grid)
    lost = _keep_track(grid, bot, body)
    if not bot.dodging:
        _consider_dodging(world, bot, body, graph, random)
    if not bot.dodging and (attack := _attack(world, grid, bot, body)) is not None:
        return attack
    just_arrived = len(bot.way) < 2 and bot.patience == _STUCK_TICKS
    if just_arrived or (lost and not bot.dodging):
        way = _plan(world, bot, body, graph, random)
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


def _plan(world: World, bot: Bot, body: Traveller, graph: Graph, random: Stream) -> tuple[Cell, ...]:
    start = bot.way[0]
    for selector in bot.seek:
        goals = {cell_of(place) for place in _places(world, body, (selector,), touchable=True)}
        if goals and (way := shortest_way(graph.neighbours, start, goals - {start}, _MOST_TILES)):
            return way
    if random.random() >= bot.roam and not world.has(body.entity, Invulnerable):
        goals = {cell_of(place) for place in _places(world, body, bot.fight)}
        if goals and (way := shortest_way(graph.neighbours, start, goals - {start}, _MOST_TILES)):
            return way[: (bot.rethink or _HUNT_TILES) + 1]
    came_from: dict[Cell, Cell] = {}
    near = [cell for cell, _ in zip(explore(graph.neighbours, start, came_from), range(_STROLL_TILES), strict=False)]
    return trace(came_from, random.choice(near))


def _places(world: World, body: Traveller, selectors: tuple[str, ...], touchable: bool = False) -> list[Position]:
    """Where the living others are. The invulnerable are not worth a fight."""
    return [
        world.get(entity, Position)
        for selector in selectors
        for entity in select(world, selector)
        if entity != body.entity
        and world.has(entity, Position, Hitbox)
        and not world.has(entity, Hidden)
        and (touchable or not world.has(entity, Invulnerable))
    ]


def _attack(world: World, grid: Grid, bot: Bot, body: Traveller) -> dict[str, float] | None:
    """Face the nearest target in the line of fire, and shoot once it has been there long enough."""
    gun, here = world.find(body.entity, Gun), body.position
    armed = gun is not None and (gun.while_invulnerable or not world.has(body.entity, Invulnerable))
    offsets = [(place.x - here.x, place.y - here.y) for place in _places(world, body, bot.fight)] if armed else []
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
    if abs(dy) < 0.55 and abs(dx) <= reach:
        return Collider(Obstacles(grid), _SHOT, _SHOT).sweep(x, y, X, dx, STOPS_BULLETS) == x + dx
    if abs(dx) < 0.55 and abs(dy) <= reach and not body.falls:
        return Collider(Obstacles(grid), _SHOT, _SHOT).sweep(x, y, Y, dy, STOPS_BULLETS) == y + dy
    return False


def _consider_dodging(world: World, bot: Bot, body: Traveller, graph: Graph, random: Stream) -> None:
    """Decide once for each bullet that comes near whether to leave its row."""
    here = body.position
    for shot, bullet, place, heading in world.query(Bullet, Position, Heading):
        eastward, _ = direction(heading.degrees)
        ahead = (here.x - place.x) * eastward
        threatens = bullet.owner != body.entity and abs(place.y - here.y) < 0.7 and 1 < ahead < _DODGE_DISTANCE
        if threatens and shot > bot.last_threat:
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
