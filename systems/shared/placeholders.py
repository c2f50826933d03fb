"""Puts values in place of the braces in a text."""

import math
import re
from collections.abc import Mapping

from ecs_games.components.counters import Counters, Timers
from ecs_games.components.expressions import ENTITY, Expression, Formulas, Skipped
from ecs_games.components.hud import Texts
from ecs_games.components.identity import Template
from ecs_games.components.input import Input, Seat
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Cause
from ecs_games.ecs import TICKS_PER_SECOND, World
from ecs_games.errors import ContentError
from ecs_games.systems.shared.fields import part_of, read_field
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.trace import show_value

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
CLOCK_FORMAT = "m:ss"
WORDS = ("seat", "winner")
"""The placeholders that are neither counters nor timers."""
_ABOUT_THE_CAUSE = re.compile(r"\b(self|other|event)\b")


def fill(world: World, text: str, lang: str, entity: int | None = None, known: Mapping[str, str] | None = None) -> str:
    """A text in some language, with the value of each `{placeholder}` put in."""
    translated, given, cause = world.resource(Texts).translate(text, lang), known or {}, Cause(entity)
    return PLACEHOLDER.sub(lambda match: given.get(match[1]) or _value(world, match[1], lang, cause), translated)


def values_of_the_moment(world: World, text: str, cause: Cause) -> tuple[tuple[str, str], ...]:
    """Of the placeholders, in any language, that would mean nothing later."""
    texts = world.resource(Texts)
    versions = [texts.translate(text, lang) for lang in texts.languages]
    found = {name for version in versions for name in PLACEHOLDER.findall(version) if _ABOUT_THE_CAUSE.search(name)}
    return tuple((name, _value(world, name, texts.languages[0], cause)) for name in sorted(found))


def _worked_out(world: World, expression: Expression, as_clock: bool, cause: Cause) -> str:
    try:
        value = expression.value(world, cause)
        if expression.kind == ENTITY:
            return part_of(world, value, Template).name.rpartition("/")[2]
        return _as_clock(math.ceil(value)) if as_clock else show_value(world, expression.kind, value)
    except (Skipped, ContentError, ArithmeticError, ValueError):
        return "-"


def _as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _value(world: World, placeholder: str, lang: str, cause: Cause) -> str:
    if expression := world.peek(Formulas).in_texts.get(placeholder):
        return _worked_out(world, expression, placeholder.endswith(CLOCK_FORMAT), cause)
    name, _, style = placeholder.partition(":")
    counters, timers = world.resource(Counters).values, world.peek(Timers).ticks_left
    if name in counters or name in timers:
        number = counters[name] if name in counters else math.ceil(timers[name] / TICKS_PER_SECOND)
        return _as_clock(number) if style == CLOCK_FORMAT else str(number)
    if name == "winner":
        return _seat_name(world, world.resource(Outcome).winner, lang)
    if name == "seat":
        seat = world.find(cause.entity, Seat) if cause.entity else None
        return _seat_name(world, seat.number if seat else None, lang)
    subject, _, rest = name.partition(".")
    if subject == "count":
        return str(len(select(world, rest)))
    found = select(world, subject, cause)
    value = read_field(world, found[0], rest) if found else None
    if isinstance(value, tuple | list | dict):
        return str(len(value))
    return "-" if value is None else f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def _seat_name(world: World, number: int | None, lang: str) -> str:
    texts = world.resource(Texts)
    if number is None:
        return texts.translate("$nobody", lang)
    return f"{texts.translate('$player' if world.resource(Input).has_person(number) else '$bot', lang)} {number}"
