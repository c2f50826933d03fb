"""Spreads infection, from a landing on a grid or by touch."""

from ecs_games.algorithms.squares import offsets
from ecs_games.components.grid_moves import Cloned
from ecs_games.components.health import Dead
from ecs_games.components.identity import Template
from ecs_games.components.infection import Infected, Infectious, Team
from ecs_games.components.jumping import Jumped
from ecs_games.components.space import Position
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import BOARD, SEARCH, WALKING
from ecs_games.systems.shared.level import Level, warn_if_untouchable
from ecs_games.systems.shared.meetings import touches_by
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.selectors import matches
from ecs_games.systems.shared.spawning import become
from ecs_games.systems.shared.terrain import cell_of


def spread_infection(world: World) -> None:
    """All who are exposed are found before any turns, so there is no chain reaction."""
    exposed: dict[int, int] = {}
    for source, victim in [*_near_landings(world), *_touching(world)]:
        if _is_susceptible(world, victim, source):
            exposed.setdefault(victim, source)
    changes = [(victim, source, *_strain(world, source)) for victim, source in exposed.items()]
    for victim, source, template, team in changes:
        if template:
            become(world, victim, template)
        if team:
            world.add(victim, team)
        world.emit(Infected(victim, source))


def _near_landings(world: World) -> list[tuple[int, int]]:
    pairs = []
    for event in world.events():
        lands_on_a_tile = isinstance(event, Cloned) or (isinstance(event, Jumped) and not event.off_the_ground)
        germ = world.find(event.entity, Infectious) if lands_on_a_tile else None
        if germ and germ.by == "landing":
            column, row = cell_of(world.get(event.entity, Position))
            near = {(column + dx, row + dy) for dx, dy in offsets(1, germ.range, germ.neighbourhood)}
            pairs += [(event.entity, other) for other, position in world.query(Position) if cell_of(position) in near]
    return pairs


def _touching(world: World) -> list[tuple[int, int]]:
    pairs = touches_by(world, Infectious)
    return [pair for pair in pairs if (germ := world.find(pair[0], Infectious)) and germ.by == "touch"]


def _is_susceptible(world: World, victim: int, source: int) -> bool:
    team, own = world.find(victim, Team), world.find(source, Team)
    if world.vetoes(victim, Infected) or world.has(victim, Dead) or (team and team == own):
        return False
    targets = world.get(source, Infectious).targets
    return any(matches(world, victim, selector) for selector in targets) if targets else team is not None


def _strain(world: World, source: int) -> tuple[str | None, Team | None]:
    """The template that victims become, and the team that they join in place of its own."""
    if into := world.get(source, Infectious).into:
        return into, None
    template = world.find(source, Template)
    return template.name if template else None, world.find(source, Team)


def _turns_the_vital(germ: Infectious, around: Circumstances) -> str | None:
    involved = (germ.into or around.parts[Template].name, *germ.targets)
    return "is infectious" if not germ.targets or any(map(around.may_be_vital, involved)) else None


def _is_not_plain(germ: Infectious, around: Circumstances) -> str | None:
    return "infects in a way of its own" if germ.by != "landing" or germ.targets or germ.into else None


def _germs_can_touch(level: Level) -> None:
    for name in level.used_templates:
        if (germ := level.templates[name].get(Infectious)) and germ.by == "touch":
            warn_if_untouchable(level, name, name)


def register(registry: Registry) -> None:
    registry.mechanic("infection", solver=(WALKING, BOARD, SEARCH))
    registry.component(Team)
    registry.component(Infectious, unless={WALKING: _turns_the_vital, BOARD: _is_not_plain})
    registry.event(Infected)
    registry.system(spread_infection, phase="contact", needs=[Infectious])
    registry.check(_germs_can_touch)
    registry.visuals("ecs_games.systems.rendering.visuals.infection")
