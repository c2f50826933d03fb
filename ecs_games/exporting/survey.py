"""Finds every file that a game uses, by loading each of its levels, and what Pillow says of them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ecs_games.components.fonts import Face
from ecs_games.errors import Report
from ecs_games.frontend.web.media import key_of, note_events
from ecs_games.loading.files import noting_reads
from ecs_games.loading.media import Media, media, using_media
from ecs_games.loading.plugins import Plugin
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice


@dataclass
class Survey:
    """As a `Media`, it notes each answer of the real one."""

    real: Media
    colors: dict[str, tuple[int, ...] | None] = field(default_factory=dict)
    images: dict[Path, tuple[int, int]] = field(default_factory=dict)
    faces: dict[Path, Face] = field(default_factory=dict)
    parsed: dict[str, str] = field(default_factory=dict)
    sounds: set[Path] = field(default_factory=set)
    texts: set[Path] = field(default_factory=set)

    def yaml_events(self, text: str) -> Iterable[Any]:
        events = list(self.real.yaml_events(text))
        if key_of(text) not in self.parsed:
            self.parsed[key_of(text)] = note_events(events)
        return events

    def color(self, name: str) -> tuple[int, ...] | None:
        return self.colors.setdefault(name, self.real.color(name))

    def color_names(self) -> Iterable[str]:
        return self.real.color_names()

    def image_size(self, path: Path) -> tuple[int, int]:
        return self.images.setdefault(path, self.real.image_size(path))

    def face(self, path: Path) -> Face:
        return self.faces.setdefault(path, self.real.face(path))


def survey_game(game: str | Path, plugins: Iterable[Plugin]) -> tuple[LoadedGame, Survey]:
    """Raises ContentError."""
    survey = Survey(media())
    with using_media(survey), noting_reads() as read:
        loaded = LoadedGame(game, plugins)
        loaded.default_level()
        survey.sounds.update(loaded.base.reader.names.sounds)
        for level in loaded.levels.values():
            for difficulty in loaded.difficulties or [None]:
                report = Report()
                compiled, _ = loaded.prepare(level.read(report), Choice(seed=0, difficulty=difficulty), report)
                survey.sounds.update(compiled.reader.names.sounds)
    folders = [absolute(folder.path) for folder in loaded.sources.folders.values()]
    folders += [folder.resolve() for folder in folders]
    survey.texts = {path for path in read if any(map(absolute(path).is_relative_to, folders))}
    return loaded, survey


def absolute(path: Path) -> Path:
    """With no link followed."""
    return Path(os.path.abspath(path))  # noqa: PTH100
