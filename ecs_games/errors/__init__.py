"""The errors that users see."""

from ecs_games.errors.places import Place, Source
from ecs_games.errors.problems import (
    CallError,
    ContentError,
    MachineError,
    Problem,
    Report,
    ScriptError,
    error_at,
    suggest,
    unknown_in_call,
)

__all__ = [
    "CallError",
    "ContentError",
    "MachineError",
    "Place",
    "Problem",
    "Report",
    "ScriptError",
    "Source",
    "error_at",
    "suggest",
    "unknown_in_call",
]
