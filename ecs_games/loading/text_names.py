"""Resolves a `$text`, and checks the placeholders in whatever is shown to players."""

import re
from typing import TYPE_CHECKING

from ecs_games.errors import Place, suggest
from ecs_games.loading.name_kinds import resolve_field, resolve_selector, resolve_target
from ecs_games.systems.shared.placeholders import CLOCK_FORMAT, PLACEHOLDER, WORDS

if TYPE_CHECKING:
    from ecs_games.loading.names import NameBook

_NAME_ALONE = re.compile(r"\w*|count\.[\w/-]*|[\w/-]+\.[A-Z]\w*\.\w*")
"""The placeholders that need no expression."""
_OTHER_FORMAT = re.compile(rf"^[^:'\"]*:(?!{CLOCK_FORMAT}$)")


def resolve_text(book: "NameBook", text: str, place: Place) -> str | None:
    if not re.fullmatch(r"\$[^\W\d][\w/-]*", text):
        _check_placeholders(book, text, place)
        return text
    texts = book.sources.texts
    full = book.sources.full_name(text[1:], place)
    key = full if full in texts else text[1:]
    if key not in texts:
        if book.excused(key, "text"):
            return None
        remedy = suggest(text, ["$" + name for name in book.local(texts, place)])
        remedy = remedy if "?" in remedy else f'add "{key}: ..." to text/{book.sources.language}.yaml'
        book.report.error(place, f'there is no text "{text}"', remedy)
        return None
    for lang in book.sources.folders[key.rpartition("/")[0]].languages:
        if lang not in texts[key] and not book.sources.is_built_in(key) and not book.excused(key, "text"):
            book.report.error(place, f'the text "{text}" is missing from text/{lang}.yaml', "add it there")
    for node in texts[key].values():
        _check_placeholders(book, str(node.value), node.place)
    return f"${key}"


def _check_placeholders(book: "NameBook", text: str, place: Place) -> None:
    book.texts[place] = text
    if re.search(r"\{\w", PLACEHOLDER.sub("", text)):
        book.report.warn(place, "a { in this text is never closed, so it is shown as it stands", "add the }")
    for placeholder in PLACEHOLDER.findall(text):
        name, _, style = placeholder.partition(":")
        subject, _, rest = name.partition(".")
        declared = name in book.declared["counter"] or name in book.declared["timer"]
        if not declared and not _NAME_ALONE.fullmatch(name) and not _OTHER_FORMAT.search(placeholder):
            book.check_expression(placeholder, place)
        elif style not in ("", CLOCK_FORMAT):
            book.report.error(place, f'there is no format "{style}"', f"write {{{name}}} or {{{name}:{CLOCK_FORMAT}}}")
        elif not rest:
            book.among("counter or timer", name, {*book.declared["counter"], *book.declared["timer"], *WORDS}, place)
        elif subject == "count":
            resolve_selector(book, rest, place)
        else:
            resolve_target(book, subject, place)
            resolve_field(book, rest, place)
