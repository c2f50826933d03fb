"""What an environment can be asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ecs_games.errors import CallError, Problem, unknown_in_call
from ecs_games.loading.plugins import Plugin

RENDER_MODES = ["rgb_array", "ansi"]
_OBSERVATIONS = ("planes", "picture")


@dataclass(frozen=True)
class Options:
    """Raises CallError for a value that cannot be."""

    level: str | Path | None = None
    difficulty: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    plugins: Sequence[Plugin] = ()
    actions: Sequence[str] | None = None
    """Steps of a script, in place of those that come from `controls` or the moves."""
    observation: Literal["planes", "picture"] = "planes"
    radius: int | None = None
    """With it, the planes show only so many tiles each way from the player."""
    size: tuple[int, int] = (128, 96)
    """Of a picture that is an observation."""
    reward: str | None = None
    """An expression, in place of the content's."""
    frame_skip: int = 1
    """The ticks that an action is held, in real time."""
    max_steps: int | None = 10_000
    render_mode: str | None = None

    def __post_init__(self) -> None:
        if self.observation not in _OBSERVATIONS:
            raise unknown_in_call("observation", str(self.observation), _OBSERVATIONS)
        if self.render_mode not in (None, *RENDER_MODES):
            raise unknown_in_call("render mode", str(self.render_mode), RENDER_MODES)
        bounded = [("frame_skip", self.frame_skip, 1, 3600), *(("size", side, 16, 4096) for side in self.size)]
        bounded += [("radius", self.radius, 0, 1024)] if self.radius is not None else []
        bounded += [("max_steps", self.max_steps, 1, 10**15)] if self.max_steps is not None else []
        for name, value, least, most in bounded:
            if not (hasattr(value, "__index__") and least <= value <= most):
                raise CallError(Problem(None, f"{name} must be a whole number from {least} to {most:,}, not {value!r}"))
        if isinstance(self.actions, str) or (self.actions is not None and not len(self.actions)):
            raise CallError(Problem(None, "actions must be a list of steps", 'for example ["left", "right+jump"]'))
