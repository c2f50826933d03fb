"""The rules that travel with templates."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ecs_games.components.identity import FAMILY, Families
from ecs_games.components.rules import Rule, Trigger, chooser_of
from ecs_games.ecs.fields import visible_fields
from ecs_games.loading.nodes import EMPTY, Node, merge
from ecs_games.loading.reader import Reader
from ecs_games.loading.templates import Templates

RULES = "rules"


def with_changes(template: Node | None, change: Node) -> Node:
    """A level's changes to a template. Its rules come after the template's own."""
    merged = merge(template, change)
    old, new = template and template.entries.get(RULES), change.entries.get(RULES)
    if old and new and new.value is not None:
        return merged.holding(merged.entries | {RULES: new.holding([*old.items, *new.items])})
    return merged


def families_of(parents: Mapping[str, tuple[str, ...]], parents_first: Iterable[str]) -> Families:
    found: dict[str, tuple[str, ...]] = {}
    for name in parents_first:
        found[name] = tuple(
            dict.fromkeys([name + FAMILY, *(item for parent in parents[name] for item in found[parent])])
        )
    return Families(found)


def read_template_rules(written: Mapping[str, Node], templates: Templates, reader: Reader) -> tuple[Rule, ...]:
    """In the order written, a parent's first. Those of an included game are read only if the level can need them."""
    givers: dict[str, tuple[str, ...]] = {}
    for name in templates.resolved:
        own = written[name].entries.get(RULES)
        inherited = (
            [] if own and own.value is None else [item for parent in templates.parents[name] for item in givers[parent]]
        )
        givers[name] = tuple(dict.fromkeys([*inherited, *[name] * bool(own and (own.value is not None or own.style))]))
    order = list(dict.fromkeys(giver for name in written for giver in givers[name]))
    owners = {giver: frozenset(name for name in written if giver in givers[name]) for giver in order}
    wanted, read = {name for name in written if "/" not in name}, dict[str, list[Rule]]()
    while due := [name for name in order if name not in read and owners[name] & (wanted | reader.names.used_templates)]:
        read |= {name: _read(name, written[name].entries[RULES], owners[name], reader) for name in due}
    return tuple(rule for name in order for rule in read.get(name, ()))


def _read(template: str, node: Node, owners: frozenset[str], reader: Reader) -> list[Rule]:
    if node.style == EMPTY:
        reader.report.error(
            node.key, '"rules" has no value', 'list some, or write "rules: null" to drop those it inherits'
        )
    reader.names.owner = template
    rules = [reader.attempt_once(item, Rule, "a rule") for item in ([node] if node.fault else node.items)]
    reader.names.owner = None
    return [replace(rule, owners=owners, when=_about(template + FAMILY, rule.when)) for rule in rules if rule]


def _about(family: str, when: Trigger | None) -> Trigger | None:
    """Where an event is about two, the owner comes first: a name that stands alone is the other's."""
    if when is None or chooser_of(when.event) or "other" not in visible_fields(when.event):
        return when
    if len(when.filters) == 1 and when.filters[0] != family:
        return replace(when, filters=(family, *when.filters))
    if when.filters[1:] == (family,) and getattr(when.event, "symmetric", False):
        return replace(when, filters=when.filters[::-1])
    return when
