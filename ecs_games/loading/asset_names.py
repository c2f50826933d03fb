"""Resolves the names of sounds, images and fonts, and notes their files."""

from pathlib import Path
from typing import TYPE_CHECKING

from ecs_games.errors import Place
from ecs_games.loading.assets import find_asset
from ecs_games.loading.folder import qualify, shipped_games, subfolder_names
from ecs_games.loading.media import media

if TYPE_CHECKING:
    from ecs_games.loading.names import NameBook


def resolve_sound(book: "NameBook", name: str, place: Place) -> str | None:
    return _asset(book, "sounds", name, place)


def resolve_image(book: "NameBook", name: str, place: Place) -> str | None:
    return _asset(book, "images", name, place)


def resolve_font(book: "NameBook", name: str, place: Place) -> str | None:
    if full := _asset(book, "fonts", name, place):
        book.faces[full] = media().face(book.assets.pop(full))
    return full


def resolve_icon(book: "NameBook", name: str, place: Place) -> str | None:
    return resolve_image(book, name, place) if "." in name else book.in_games("template", name, book.templates, place)


def _asset(book: "NameBook", kind: str, name: str, place: Place) -> str | None:
    game, _, file = name.partition("/")
    if not (game and file and game in book.sources.folders):
        if game and file and _is_missing_game(book, game, kind, name, place):
            return None
        game, file = place.source.game, name
    folder = book.sources.folders[game]
    full = qualify(folder.prefix, file)
    if not (book.assets.get(full) and _is_found_as(book, kind, full, folder.path)):
        if kind == "images" and file.lower().endswith(".json"):
            from ecs_games.loading.aseprite import find_sheet  # Its models take time to build.

            if (found := find_sheet(folder.path, file, place, book.report)) is None:
                return None
            book.sheets[full], path = found
        elif found_path := find_asset(
            folder.path, kind, file, place, book.report, book.sources.found_assets.get((kind, full))
        ):
            path = book.sources.found_assets[kind, full] = found_path
        else:
            return None
        book.assets[full] = path
        book.asset_places.setdefault((kind, path), place)
    return full


def _is_found_as(book: "NameBook", kind: str, full: str, game: Path) -> bool:
    path = book.assets[full]
    return path is book.sources.found_assets.get((kind, full)) or path.is_relative_to(game / kind)


def _is_missing_game(book: "NameBook", game: str, kind: str, name: str, place: Place) -> bool:
    """Whether an asset's name starts with a game that is not included, as against a subfolder."""
    if game in subfolder_names(book.sources.folders[place.source.game].path / kind):
        return False
    if book.excused(f"{game}/", kind):
        return True
    if game in shipped_games(playable=False):
        book.report.error(place, f'"{name}" is in another game', f'add "include: [{game}]" to game.yaml')
        return True
    return False
