"""Works out what the HUD says. It only reads the world, and needs no OpenGL."""

import math
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ecs_games.components.appearance import Appearance
from ecs_games.components.exploring import Explorer
from ecs_games.components.expressions import Expression, Skipped
from ecs_games.components.hud import Endings, Hud, HudItem, Icon
from ecs_games.components.identity import Blueprints
from ecs_games.components.input import Input, Seat
from ecs_games.components.keys import Inventory
from ecs_games.components.messages import Notice
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Cause
from ecs_games.components.space import Position
from ecs_games.ecs import World
from ecs_games.errors import ContentError
from ecs_games.systems.shared.conditions import holds
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.fields import read_field
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.placeholders import fill
from ecs_games.systems.shared.selectors import select

MOST_ICONS = 40


@dataclass(frozen=True)
class Icons:
    """One icon, or a row of them."""

    full: Appearance
    count: float = 1
    total: float = 0
    empty: Appearance | None = None
    half: Appearance | None = None


@dataclass(frozen=True)
class Line:
    """One line of the HUD, ready to draw."""

    text: str
    at: str
    size: float = 1.0
    color: str | None = None
    dot: str | None = None
    """The colour of the entity that the line is about."""
    bar: float | None = None
    button: str | None = None
    role: str = "status"
    """`status`, `message`, `ending` or `minimap`."""
    icon: str | None = None
    entity: int | None = None
    plate: bool = True
    icons: Icons | None = None
    caption: str | None = None
    """For a line with icons, all of it in words: `heart 2/3`."""


def hud_lines(world: World, lang: str, seat: int | None = None) -> list[Line]:
    """As everyone at one screen sees them, or the one `seat` at a screen of its own."""
    hud, outcome, notice = world.resource(Hud), world.resource(Outcome), world.resource(Notice)
    lines = []
    begin_counting(world)
    viewer = next(iter(select(world, f"p{seat or 1}")), None)
    for item in hud.items:
        for entity in select(world, item.each) if item.each else [viewer]:
            if not _shows(world, item, entity):
                continue
            if item.inventory or item.minimap:
                lines += _pictures(world, item, _owners(world, item, seat))
            else:
                lines.append(_line(world, item, entity, lang))
    if outcome.result:
        heading = fill(world, _heading(world, seat), lang)
        lines.append(Line(heading, "center", role="ending"))
    elif notice.text:
        lines.append(Line(fill(world, notice.text, lang, known=dict(notice.values)), "bottom", 1.15, role="message"))
    return lines


def color_of(world: World, entity: int) -> str | None:
    look, seat = world.find(entity, Appearance), world.find(entity, Seat)
    if look and look.seat_colors:
        return look.seat_colors[(seat.number - 1 if seat else entity) % len(look.seat_colors)]
    return look.color if look else None


def _shows(world: World, item: HudItem, entity: int | None) -> bool:
    """Looking must not stop the game."""
    try:
        return holds(world, item.if_, Cause(entity))
    except ContentError:
        return False


def _heading(world: World, seat: int | None) -> str:
    """The result is p1's, so "you win" and "you lose" are not true for everyone who reads them."""
    outcome = world.resource(Outcome)
    heading: str = getattr(world.resource(Hud).endings, outcome.result or "draw")
    if outcome.winner is None or heading not in (Endings.win, Endings.loss):
        return heading
    if seat is None:
        return "$winner_wins" if outcome.winner > 1 and world.resource(Input).has_person(outcome.winner) else heading
    return Endings.win if outcome.winner == seat else "$winner_wins"


def _owners(world: World, item: HudItem, seat: int | None) -> list[int]:
    """Whose inventory or map a line shows. A seat sees its own for p1's, unless the HUD has a line for that too."""
    selector = item.minimap or item.inventory or ""
    named, own = select(world, selector), select(world, f"p{seat or 1}")
    others = {other.minimap if item.minimap else other.inventory for other in world.resource(Hud).items}
    if (selector == "p1" and f"p{seat}" not in others) or set(own) & set(named):
        return own[:1]
    return named[:1]


def _pictures(world: World, item: HudItem, owners: list[int]) -> list[Line]:
    if item.minimap:
        return [
            Line("", item.at, item.size, role="minimap", entity=owner)
            for owner in owners
            if world.has(owner, Explorer, Position)
        ]
    held = [world.find(owner, Inventory) or Inventory() for owner in owners]
    return [Line("", item.at, item.size, icon=icon) for inventory in held for icon in inventory.icons]


def _line(world: World, item: HudItem, entity: int | None, lang: str) -> Line:
    bar = None
    if item.bar and item.each and entity:
        part, whole = (read_field(world, entity, name) for name in item.bar)
        if isinstance(part, int | float) and isinstance(whole, int | float) and whole:
            bar = round(max(0.0, min(1.0, part / whole)), 2)
    text = fill(world, item.text or (f"${item.button}" if item.button else ""), lang, entity)
    dot = color_of(world, entity) if entity and item.each else None
    plate = bool(text or not item.icon) if item.plate is None else item.plate
    line = Line(text, item.at, item.size, item.color, dot, bar, item.button, plate=plate)
    return _with_icons(world, line, item, item.icon, entity) if item.icon else line


def _with_icons(world: World, line: Line, item: HudItem, icon: Icon, entity: int | None) -> Line:
    icons, text, amount = Icons(_look(world, icon)), line.text, ""
    if item.count:
        count, total = _halves(world, item.count, entity), _halves(world, item.total, entity)
        amount = f"{count:.12g}/{total:.12g}" if item.total else f"{count:.12g}"
        if max(count, total) > MOST_ICONS:
            text = f"{amount} {text}".strip()
        else:
            empty, half = (_look(world, other) if other else None for other in (item.empty, item.half))
            icons = Icons(icons.full, count, total, empty, half)
    caption = " ".join(filter(None, (PurePosixPath(icon.image).stem, amount, line.text)))
    return replace(line, text=text, dot=None if line.bar is None else line.dot, icons=icons, caption=caption)


def _halves(world: World, expression: Expression | None, entity: int | None) -> float:
    """Rounded up, so that the last of a life still shows. It is 0 where there is nothing to read."""
    try:
        return max(0, math.ceil(round(expression.value(world, Cause(entity)) * 2, 6))) / 2 if expression else 0
    except (Skipped, ContentError, ArithmeticError, ValueError):
        return 0


def _look(world: World, icon: Icon) -> Appearance:
    return icon.look(by_type(world.resource(Blueprints).by_name.get(icon.image, ())).get(Appearance))
