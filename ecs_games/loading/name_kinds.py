"""Resolves each kind of name that a game declares or the engine has. None means that a mistake is reported."""

import keyword
import re
from typing import TYPE_CHECKING

from ecs_games.components.bumps import MAP_EDGE
from ecs_games.components.identity import FAMILY
from ecs_games.components.travel import CARRIED_TEMPLATE
from ecs_games.ecs.fields import visible_fields
from ecs_games.errors import Place
from ecs_games.expressions.compiler import ENTITY_FIELDS
from ecs_games.loading.bindings import BINDINGS
from ecs_games.loading.media import media
from ecs_games.systems.shared.selectors import SEAT_NAME

if TYPE_CHECKING:
    from ecs_games.loading.names import NameBook


def resolve_template(book: "NameBook", name: str, place: Place) -> str | None:
    full = book.in_games("template", name, book.templates, place)
    book.used_templates.update([full] if full else [])
    return full


def resolve_parent(book: "NameBook", name: str, place: Place) -> str | None:
    return book.in_games("template", name, book.templates, place)


def resolve_model(book: "NameBook", name: str, place: Place) -> str | None:
    return book.in_games("model", name, book.sources.models, place)


def resolve_selector(book: "NameBook", name: str, place: Place, others: tuple[str, ...] = ()) -> str | None:
    if (full := book.sources.full_name(name, place)) in book.templates:
        return full + FAMILY * (full == book.owner)
    if name in ("self", "other", ""):
        book.report.error(place, f'"{name}" cannot stand here', "name a template or a tag")
        return None
    # An included game's templates may name tags that only its own rules give.
    if not SEAT_NAME.fullmatch(name) and not place.source.game:
        book.selectors.append((name, place, others))
    return name


def resolve_far_selector(book: "NameBook", name: str, place: Place) -> str | None:
    """It is another level's, so it is checked on arriving there."""
    full = book.sources.full_name(name, place)
    return full if full in book.templates else name or resolve_selector(book, name, place)


def resolve_carried(book: "NameBook", name: str, place: Place) -> str | None:
    if name in ("Position", "Seat"):
        book.report.error(place, f"a player cannot carry {name}", 'the level gives it, or "at" does')
        return None
    hint = 'counters go under "keep", and variables come along as "Vars"' if name.islower() else ""
    return book.among("component", name, [*book.registry.components, CARRIED_TEMPLATE], place, hint)


def resolve_target(book: "NameBook", name: str, place: Place) -> str | None:
    return name if name in ("self", "other") else resolve_selector(book, name, place, ("self", "other"))


def resolve_obstacle(book: "NameBook", name: str, place: Place) -> str | None:
    return name if name == MAP_EDGE else resolve_selector(book, name, place, (MAP_EDGE,))


def resolve_entity(book: "NameBook", name: str, place: Place) -> str | None:
    return resolve_selector(book, name, place, ("self", "other", "event"))


def resolve_terrain(book: "NameBook", name: str, place: Place) -> str | None:
    full = resolve_template(book, name, place)
    book.used_terrains.update([full] if full else [])
    return full


def resolve_value(book: "NameBook", name: str, place: Place) -> str | None:
    """Only for a name that is none of these."""
    known = {*book.declared["counter"], *book.declared["timer"], "self", "other", "true", "false"}
    return book.among("counter or timer", name, known, place, f'declare it: "counters: {{{name}: 0}}"')


def resolve_new_variable(book: "NameBook", name: str, place: Place) -> str | None:
    if not name.isidentifier() or keyword.iskeyword(name) or name in ENTITY_FIELDS:
        remedy = f"use letters, digits and _, but none of {', '.join(ENTITY_FIELDS)} and no word of Python's"
        book.report.error(place, f'a variable cannot be called "{name}"', remedy)
        return None
    book.usage.offer("variable", name, place)
    return resolve_set_variable(book, name, place)


def resolve_set_variable(book: "NameBook", name: str, place: Place) -> str | None:
    hint = f'give a template "Vars: {{{name}: 0}}"'
    return book.among("variable", name, book.declared["variable"], place, hint)


def resolve_variable(book: "NameBook", name: str, place: Place) -> str | None:
    book.usage.use("variable", name, place)
    return resolve_set_variable(book, name, place)


def resolve_sent_signal(book: "NameBook", name: str, place: Place) -> str | None:
    book.usage.offer("signal", name, place)
    return name


def resolve_heard_signal(book: "NameBook", name: str, place: Place) -> str | None:
    book.usage.use("signal", name, place)
    return name


def resolve_used_action(book: "NameBook", name: str, place: Place) -> str | None:
    book.usage.use("action", name, place)
    return name if _can_be_an_action(book, name, place) else None


def resolve_held_action(book: "NameBook", name: str, place: Place) -> str | None:
    book.usage.use("held action", name, place)
    return resolve_used_action(book, name, place)


def _can_be_an_action(book: "NameBook", name: str, place: Place) -> bool:
    if name in book.registry.actions or (re.fullmatch(r"[\w-]+", name) and name != "wait"):
        return True
    remedy = 'scripts use that word; call it "rest"' if name == "wait" else "use letters, digits, _ and -"
    book.report.error(place, f'an action cannot be called "{name}"', remedy)
    return False


def resolve_new_tag(book: "NameBook", name: str, place: Place) -> str | None:
    if not book.is_free(name, "tag", place):
        book.report.skipped.add(name)
        return None
    book.tags.add(name)
    return name


def resolve_counter(book: "NameBook", name: str, place: Place) -> str | None:
    return book.among("counter", name, book.declared["counter"], place, f'declare it: "counters: {{{name}: 0}}"')


def resolve_timer(book: "NameBook", name: str, place: Place) -> str | None:
    return book.among("timer", name, book.declared["timer"], place, f'declare it: "timers: {{{name}: 60}}"')


def resolve_event(book: "NameBook", name: str, place: Place) -> str | None:
    book.used_events.update({name} & book.registry.events.keys())
    return book.among("event", name, book.registry.events, place)


def resolve_field(book: "NameBook", name: str, place: Place) -> str | None:
    component, _, field = name.partition(".")
    if not book.among("component", component, book.registry.components, place):
        return None
    fields = [f"{component}.{key}" for key in visible_fields(book.registry.components[component])]
    return book.among("field", f"{component}.{field}", fields, place)


def resolve_action(book: "NameBook", name: str, place: Place) -> str | None:
    seat, _, action = name.rpartition(".")
    if seat and not SEAT_NAME.fullmatch(seat):
        book.report.error(place, f'"{seat}" is not a seat', f'write "{action}", or "p2.{action}" for a second player')
        return None
    book.usage.offer("action", action, place)
    return name.removeprefix("p1.") if _can_be_an_action(book, action, place) else None


def resolve_binding(book: "NameBook", name: str, place: Place) -> str | None:
    return BINDINGS.get(name.casefold()) or book.among("key or button", name, BINDINGS.values(), place)


def resolve_color(book: "NameBook", name: str, place: Place) -> str | None:
    parts = media().color(name.strip())
    if parts and parts[3:] in ((), (255,)) and all(0 <= part <= 255 for part in parts):
        return "#{:02x}{:02x}{:02x}".format(*parts[:3])
    remedy = 'give a CSS name, or "#rrggbb" in quotes'
    if parts or re.fullmatch("[0-9a-fA-F]{6}", name):
        book.report.error(place, f'"{name}" is not an opaque colour that can be shown', remedy)
        return None
    return book.among("colour", name, media().color_names(), place, remedy)
