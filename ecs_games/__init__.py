"""An entity-component-system framework in which a game is a folder of YAML."""

from ecs_games.ecs.collector import collector_paused

with collector_paused():
    from ecs_games.ecs import DT, Internal, ReadOnly, Registry, World, ticks
    from ecs_games.errors import ContentError, ScriptError
    from ecs_games.runtime.game import Game, Play, load

__all__ = [
    "DT",
    "ContentError",
    "Game",
    "Internal",
    "Play",
    "ReadOnly",
    "Registry",
    "ScriptError",
    "World",
    "load",
    "ticks",
]
