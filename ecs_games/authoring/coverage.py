"""Warns of characters that would be shown as boxes."""

import functools
import unicodedata
from collections.abc import Iterator

from ecs_games.components.hud import Hud
from ecs_games.errors import Problem
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.fonts import characters_in
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.own_font import OWN_FONT
from ecs_games.systems.shared.placeholders import PLACEHOLDER

_MOST_NAMED = 6


def missing_characters(compiled: CompiledLevel) -> Iterator[Problem]:
    """In each text that the level names, and each line of the game's own `text/`, since the menus use those too."""
    names, faces = compiled.reader.names, by_type(compiled.resources)[Hud].faces
    if "font" in compiled.written.entries and not faces and compiled.report.errors:
        return  # the font that could not be read may have them
    own = [node for key, versions in names.sources.texts.items() if "/" not in key for node in versions.values()]
    for place, text in (names.texts | {node.place: str(node.value) for node in own}).items():
        lacking = [
            character
            for character in dict.fromkeys(unicodedata.normalize("NFC", PLACEHOLDER.sub("", text)))
            if not (character.isascii() or any(character in face.characters for face in faces))
            if character not in _own_characters() and unicodedata.category(character) != "Cf"
        ]
        if lacking:
            listed = ", ".join(f"{character} (U+{ord(character):04X})" for character in lacking[:_MOST_NAMED])
            more = f" and {len(lacking) - _MOST_NAMED} more" if len(lacking) > _MOST_NAMED else ""
            remedy = 'put a font that has them in fonts/, and name it under "font" in game.yaml'
            yield Problem(place, f"no font has {listed}{more}, so this text shows boxes", remedy, warning=True)


@functools.cache
def _own_characters() -> frozenset[str]:
    return characters_in(OWN_FONT.read_bytes())
