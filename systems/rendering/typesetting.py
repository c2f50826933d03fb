"""How a line is set in a game's fonts, whoever paints it."""

import unicodedata

from ecs_games.components.fonts import Face, Faces

_CLINGING = ("Zs", "Mn", "Mc", "Me", "Cf")
"""Spaces, marks and joiners stay in the font before them, so that a phrase is shaped and ordered as one."""


def split_by_face(text: str, faces: Faces) -> list[tuple[Face | None, str]]:
    """Each part that is all in one font. None stands for ours."""
    parts: list[tuple[Face | None, str]] = []
    for character in unicodedata.normalize("NFC", text):
        last, category = parts[-1][0] if parts else None, unicodedata.category(character)
        clings = last and category in _CLINGING and (character in last.characters or category == "Cf")
        face = last if clings else next((face for face in faces if character in face.characters), None)
        parts.append((face, parts.pop()[1] + character if parts and face is last else character))
    return parts


def drop_to_baseline(size: int, face: Face) -> float:
    """From the middle of a line, which is that of its capitals, down to its baseline."""
    return (round(face.capital * face.pixels) * face.zoom(size) if face.pixels else face.capital * size) / 2
