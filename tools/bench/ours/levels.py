"""Compiles the shared plans as levels of the game in content/."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ecs_games.errors import Report
from ecs_games.loading.files import text_source
from ecs_games.loading.parsing import parse_document
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.simulation import Simulation

GAME = Path(__file__).parents[1] / "content"


def compile_level(level: dict[str, Any]) -> Callable[[], Simulation]:
    """A function that starts the level."""
    loaded, choice, report = LoadedGame(GAME), Choice(seed=0), Report()
    node = parse_document(text_source(json.dumps(level, indent=0), "<level>"), report)  # JSON is YAML
    compiled, starting = loaded.prepare(node, choice, report)
    return lambda: loaded.launch(compiled, starting, choice, loaded.systems)


def placement(template: str, x: float, y: float) -> dict[str, Any]:
    """An entity with its centre at this point."""
    return {"template": template, "at": [round(x - 0.5, 3), round(y - 0.5, 3)]}
