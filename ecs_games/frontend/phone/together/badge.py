"""Tells a browser which seat is its own."""

from ecs_games.components.hud import Texts
from ecs_games.components.infection import Team
from ecs_games.components.input import Seat
from ecs_games.components.turns import Side
from ecs_games.ecs import World
from ecs_games.systems.hud import color_of


def seat_name(world: World, number: int, lang: str) -> str:
    """A side goes by its team, if the game has a text of that name."""
    texts, side = world.resource(Texts), world.find(_entity_of(world, number), Side)
    if side and side.team in texts.lines:
        return texts.translate(f"${side.team}", lang)
    return f"{texts.translate('$player', lang)} {number}"


def seat_color(world: World, number: int) -> str | None:
    """That of its body, or of a side's first piece."""
    entity = _entity_of(world, number)
    side = world.find(entity, Side)
    pieces = (piece for piece, team in world.query(Team) if team.name == side.team) if side else iter(())
    return color_of(world, next(pieces, entity))


def _entity_of(world: World, number: int) -> int:
    return next((entity for entity, seat in world.query(Seat) if seat.number == number), 0)
