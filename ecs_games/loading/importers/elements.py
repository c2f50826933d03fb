"""XML as a tree in which every element knows its place, with attributes that are checked as they are read."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from ecs_games.components.values import LARGEST
from ecs_games.errors import Place, Source, error_at
from ecs_games.loading.xml_files import scan_xml

MOST_ELEMENTS = 500_000
_MOST_EFFORT = 3_000_000
SAVE_AGAIN = "open the file in its editor, and save it again"


@dataclass(slots=True, eq=False)
class Element:
    """Its methods raise ContentError."""

    tag: str
    place: Place
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Element]" = field(default_factory=list)
    text: str = ""

    @property
    def label(self) -> str:
        """For messages."""
        kind = "layer" if self.tag in ("objectgroup", "imagelayer") else self.tag.replace("tileset", "tile set")
        name = f'"{self.get("name")[:60]}"' if self.get("name") else self.get("id")[:20]
        return f"the {kind} {name}".rstrip()

    def get(self, key: str, default: str = "") -> str:
        return self.attributes.get(key, default)

    def all(self, tag: str) -> "list[Element]":
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def fail(self, message: str, remedy: str = SAVE_AGAIN) -> NoReturn:
        raise error_at(self.place, message, remedy)

    def number(self, key: str, default: float | None = None, low: float = -LARGEST, high: float = LARGEST) -> float:
        if key not in self.attributes:
            return self.fail(f'{self.label} has no "{key}"') if default is None else default
        text = self.attributes[key]
        try:
            if low <= (value := float(text)) <= high:
                return value
        except ValueError:
            pass
        self.fail(f'"{key}" of {self.label} must be a number from {low:,.0f} to {high:,.0f}, not "{text[:40]}"')

    def whole(self, key: str, default: int | None = None, low: float = 0, high: float = LARGEST) -> int:
        if (value := self.number(key, default, low, high)) != int(value):
            self.fail(f'"{key}" of {self.label} must be a whole number, not {value}')
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.choice(key, str(int(default)), "0", "1", "false", "true") in ("1", "true")

    def choice(self, key: str, default: str, *others: str) -> str:
        if (value := self.get(key) or default) not in (default, *others):
            choices = ", ".join(dict.fromkeys([default, *others]))
            self.fail(f'{self.label} has the {key} "{value[:40]}", which is not supported', f"choose from: {choices}")
        return value

    def color(self, key: str) -> tuple[str, float] | None:
        """`#rrggbb` and its opacity."""
        if not self.get(key):
            return None
        if not (found := re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", self.get(key).lower())):
            self.fail(f'"{key}" of {self.label} must be a colour, not "{self.get(key)[:40]}"')
        return f"#{found[2]}", int(found[1] or "ff", 16) / 255


class Effort:
    """Bounds the work on what is written once and used often, such as a template with a thousand properties."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, user: Element, *used: Element) -> None:
        waiting = list(used)
        for element in waiting:
            letters = len(element.text) + sum(map(len, element.attributes.values()))
            self._spent += 1 + len(element.attributes) + letters // 8
            waiting += element.children
        if self._spent > _MOST_EFFORT:
            message = f"with {user.label}, the map uses too many different tiles, properties, frames and points"
            user.fail(message, "split it into several levels")


def check_count(count: int, place: Place) -> None:
    if count > MOST_ELEMENTS:
        raise error_at(place, f"the file passes the limit of {MOST_ELEMENTS:,} elements", "split it")


def parse_elements(source: Source) -> Element:
    """A layer's `<tile gid>` elements, of which there may be millions, become its text, as if that were CSV."""
    top, counts = Element("", Place(source)), itertools.count(1)
    open_elements: list[tuple[Element, list[str]]] = [(top, [])]

    def start(tag: str, attributes: dict[str, str], here: Callable[[], Place]) -> None:
        parent, texts = open_elements[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            texts.append(attributes.get("gid", "0") + ",")
            open_elements.append((top, []))
        else:
            check_count(next(counts), place := here())
            parent.children.append(element := Element(tag, place, attributes))
            open_elements.append((element, []))

    def end(tag: str) -> None:
        element, texts = open_elements.pop()
        element.text = "".join(texts)

    scan_xml(source, start, end, lambda text: open_elements[-1][1].append(text))
    return top.children[0]
