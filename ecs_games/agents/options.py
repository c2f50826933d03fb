"""What an environment can be asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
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
    mask: bool = True
    """Whether `info` holds the `action_mask`."""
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
        if self.mask not in (True, False):
            raise CallError(Problem(None, f"mask must be True or False, not {self.mask!r}"))
        if not (isinstance(self.size, Sequence) and len(self.size) == 2):
            raise CallError(Problem(None, f"size must be a width and a height, such as (128, 96), not {self.size!r}"))
        if self.radius is not None and self.observation == "picture":
            raise CallError(Problem(None, "radius is for planes", "a picture shows what the game's camera does"))
        bounded = [("frame_skip", self.frame_skip, 1, 3600), *(("size", side, 16, 4096) for side in self.size)]
        bounded += [("radius", self.radius, 0, 1024)] if self.radius is not None else []
        bounded += [("max_steps", self.max_steps, 1, 10**15)] if self.max_steps is not None else []
        for name, value, least, most in bounded:
            if isinstance(value, bool) or not (hasattr(value, "__index__") and least <= value <= most):
                raise CallError(Problem(None, f"{name} must be a whole number from {least} to {most:,}, not {value!r}"))
        if isinstance(self.actions, str) or (self.actions is not None and not len(self.actions)):
            raise CallError(Problem(None, "actions must be a list of steps", 'for example ["left", "right+jump"]'))
        for word in self.actions or ():
            if not isinstance(word, str) or "*" in word or word.split() != [word]:
                raise CallError(Problem(None, f"an action is one step, not {word!r}", "frame_skip holds it for longer"))


def read_options(given: Mapping[str, Any]) -> Options:
    """Raises CallError."""
    known = [option.name for option in fields(Options)]
    for name in given.keys() - known:
        if name == "seed":
            raise CallError(Problem(None, "seed is no option", "give it to reset(seed=...)"))
        raise unknown_in_call("option", name, known)
    return Options(**given)


def check_seats(seats: Any) -> None:
    """Raises CallError."""
    if not (isinstance(seats, Sequence) and seats):
        raise CallError(Problem(None, f"seats must be a list of numbers, such as [1, 2], not {seats!r}"))
    for seat in seats:
        if not (hasattr(seat, "__index__") and seat >= 1):
            raise CallError(Problem(None, f"a seat is a number from 1 up, not {seat!r}"))
