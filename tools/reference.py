"""Writes docs/reference.md from the dataclasses and the schedule: `python -m tools.reference`."""

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ecs_games.authoring.entries import TEMPLATE_RULES, choosing_fields, entry_of, function_entry, nested_in
from ecs_games.components.appearance import Part
from ecs_games.ecs import Registry
from ecs_games.ecs.fields import writable_fields
from ecs_games.loading import bindings
from ecs_games.loading.scenario_specs import Scenario, Totals
from ecs_games.loading.specs import GameFile, LevelFile, Settings, with_mechanics
from ecs_games.systems import schedule

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"

_INTRODUCTION = """\
# Reference

Everything that content can name. `python -m tools.reference` writes this page from the code, and
`ecs-games explain GAME NAME` prints one entry.

[Values](#values) · [Files](#files) · [Components](#components) · [Events](#events) · [Effects](#effects) ·
[Expressions](#expressions) · [Generators](#generators) · [Nested values](#nested-values) ·
[Actions and keys](#actions-and-keys) · [Systems](#systems)

## Values

A lone value stands for a list of one. A number with no bound shown is within a million of zero, unless it is
a counter or a seed. Names from an included game start with that game's: `common/wall`, `common/win.wav`.

| Kind | What it is |
|---|---|
| colour | A CSS name, or `"#rrggbb"` in quotes. |
| text | Words as they are shown, or `$key` for a line of `text/LANGUAGE.yaml`. |
| selector | A template (not those that extend it), a tag, or a seat such as `p1`. |
| target | A selector, or the `self` or `other` of the event that set a rule off. |
| place | A tile as `[column, row]`. |
| expression | See [Expressions](#expressions). In an effect, it may stand for any number, truth, place or target. |
| counter, variable or field | `score`; or of some entity, `self.ammo` and `other.Velocity.y`. |
| field | A component and one of its fields: `Health.points`. |
| sound, image | A file in `sounds/` or `images/`. |
| effect, generator | Its name alone, or `{name: settings}`. |

## Files

| File | What it holds |
|---|---|
| `game.yaml` | The [shared keys](#game-and-level) and the [game's](#game). |
| `levels/*.yaml` | The [shared keys](#game-and-level) and the [level's](#level). |
| `levels/*.txt` | One bare map or many, as is a file of any ending but those of YAML, `.slc` and the editors. |
| `templates.yaml`, `templates/*.yaml` | Names, each with [components](#components) and perhaps `extends` and `rules`. |
| `models.yaml`, `models/*.yaml` | Names, each with a list of [parts](#part). |
| `text/LANGUAGE.yaml` | Keys, each with its line in that language. |
| `tests/*.yaml` | `scenarios`: a list of [scenarios](#scenario). |

Any of them may say `format: 1`."""

_COMPONENTS = f"""\
## Components

`extends` takes one template or a list, and merges field by field. `Component: null` removes one.
A component that another *brings* comes with it unasked. One that it *needs* must be written.

A template may also list [`rules`](#rule). {TEMPLATE_RULES}"""

_EVENTS = """\
## Events

`when: died` waits for any such event. `when: {died: slime}` and `when: {touched: [hero, coin]}` also give
selectors for its `entity` and its `other`, which effects know as `self` and `other`.
One that is chosen by another field lists the values to wait for: `when: {timer_ended: clock}`,
`when: {pressed: [left, right]}`. An expression reads a field as `event.side`."""

_EXPRESSIONS = """\
## Expressions

An expression has numbers, quoted texts, `true`, `false`, `+ - * / // %`, comparisons, `and`, `or`, `not`,
`a if c else b`, and the names and functions below. A number other than 0 is true, and so is an entity that is there.
Where a place is wanted, an entity stands for its tile.

| Name | Value |
|---|---|
| `score`, `clock` | A counter; a timer's seconds. |
| `self`, `other`, `p1`, `hero` | An entity. A template or a tag stands for the first such. |
| `E.ammo`, `E.Health.points` | One of an entity's [Vars](#vars); a field of one of its components. |
| `E.x`, `E.y`, `P.column`, `P.row` | An entity's centre; the tile of a place or an entity. |
| `event.side` | A field of the [event](#events). |"""


def render() -> str:
    # Not build_registry: a plug-in that is installed here does not belong on the page.
    registry = Registry()
    schedule.register(registry)
    return "\n\n".join(_blocks(registry)) + "\n"


def _blocks(registry: Registry) -> Iterator[str]:
    written = [*registry.components.values(), *registry.effects.values(), *registry.generators.values()]
    nested = {kind.__name__: kind for kind in [Part, *nested_in(GameFile, Scenario, Totals, Part, *written)]}
    yield _INTRODUCTION
    yield from _section("Game and level", with_mechanics(Settings, registry))
    yield from _section("Game", GameFile, writable_fields(Settings))
    yield from _section("Level", LevelFile, writable_fields(Settings))
    yield from _section("Scenario", Scenario, writable_fields(LevelFile))
    yield "It also takes a level's keys. The keys below may stand beside `expect`, and hide a level's of the same name."
    yield from _section("Expect", Totals)
    yield _COMPONENTS
    yield from _sections(registry.components)
    yield _EVENTS
    yield _table(
        ("Event", "Fields", "Chosen by", "Meaning"), itertools.starmap(_event, sorted(registry.events.items()))
    )
    yield "## Effects"
    yield from _sections(registry.effects)
    yield _EXPRESSIONS
    functions = [function_entry(function) for _, function in sorted(registry.functions.items())]
    rows = [(f"`{item.name}`", ", ".join(row.takes for row in item.rows), item.about) for item in functions]
    yield _table(("Function", "Takes", "Meaning"), rows)
    for title, table in (("Generators", registry.generators), ("Nested values", nested)):
        yield f"## {title}"
        yield from _sections(table, taken=registry.components)
    yield from _inputs(registry)
    yield from _systems(registry)


def _event(name: str, kind: type) -> tuple[str, ...]:
    entry = entry_of(name, kind)
    return f"`{name}`", _code(row.key for row in entry.rows), _code(choosing_fields(kind)), entry.about


def _sections(table: Mapping[str, type], taken: Collection[str] = ()) -> Iterator[str]:
    """A heading that is `taken` earlier on the page has a number in its anchor."""
    if len(table) > 1:
        yield " · ".join(f"[{name}](#{name.lower()}{'-1' * (name in taken)})" for name in sorted(table))
    for name in sorted(table):
        yield from _section(name, table[name])


def _section(name: str, kind: type, without: Collection[str] = ()) -> Iterator[str]:
    entry = entry_of(name, kind)
    yield from (f"### {name}", entry.about)
    rows = [
        (f"`{row.key}`", row.takes, _default(row.default), row.meaning) for row in entry.rows if row.key not in without
    ]
    if rows:
        yield _table(("Key", "Takes", "Default", "Meaning"), rows)


def _default(text: str) -> str:
    return text if text in ("required", "read-only", "") else "" if text == "null" else f"`{text}`"


def _inputs(registry: Registry) -> Iterator[str]:
    yield "## Actions and keys"
    yield (
        "`controls` binds actions to keys and buttons, whose names may be in any case. "
        "Besides the actions that systems read, it may name any but `wait`, for rules to hear as `pressed`. "
        "A key is [named by its place](platforms.md#keys-are-named-by-place)."
    )
    named = [key for key in bindings.KEYS if len(key) > 1 and not key.startswith("NUM_")]
    rows = [
        ("Actions", _code(registry.actions)),
        ("Moves in turn games, by example", _code(word for moves in registry.move_sources for word in moves.examples)),
        ("Keys", f"`A` to `Z`, `0` to `9`, `NUM_0` to `NUM_9`, {_code(named)}"),
        ("Mouse", _code(bindings.MOUSE)),
        ("Gamepad", _code(bindings.PAD)),
    ]
    yield _table(("Kind", "Names"), rows)


def _systems(registry: Registry) -> Iterator[str]:
    yield "## Systems"
    yield (
        "In running order. Those of the phase `start` run once, before the first tick. A system sleeps until the "
        "world has held what wakes it. A scenario's `systems` names systems or mechanics."
    )
    rows = [
        (system.phase, f"`{system.name}`", f"`{system.mechanic}`", _code(kind.__name__ for kind in system.needs))
        for system in registry.schedule()
    ]
    yield _table(("Phase", "System", "Mechanic", "Woken by"), rows)


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = itertools.chain([head, ["---"] * len(head)], rows)
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
