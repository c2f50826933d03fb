"""The script language: what each seat holds, tick by tick."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ecs_games.errors import ScriptError, suggest
from ecs_games.systems.entities import SEAT_NAME

Held = Mapping[int, Mapping[str, float]]
"""For each seat's number, its actions and their values."""

WAIT = "wait"
_LARGEST_VALUE = 1e6
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE]-?[0-9]+)?")


@dataclass(frozen=True)
class Step:
    """One word of a script, with its place among the others."""

    word: str
    count: int
    number: int

    def error(self, message: str, remedy: str = "") -> ScriptError:
        text = f'script step {self.number}, "{self.word[:60]}": {message}' + (f"\n{remedy}" if remedy else "")
        error = ScriptError(text)
        error.step = self.number
        return error


def split_steps(script: str) -> list[Step]:
    steps = []
    for number, text in enumerate(script.split(), 1):
        word, star, count = text.partition("*")
        if not word:
            raise Step(text, 1, number).error("an action must come before the *", "leave no space: right*30")
        if star and not re.fullmatch(r"[0-9]{1,9}", count):
            raise Step(text, 1, number).error(
                "a whole number of up to 9 digits must follow the *, and end the step", f"for example {word}*30"
            )
        steps.append(Step(word, int(count) if star else 1, number))
    return steps


def read_held(step: Step, actions: Collection[str], players: int) -> Held:
    """The actions of a real-time step such as `right+p2.left+turn:-2.25`. Raises ScriptError."""
    held: dict[int, dict[str, float]] = {}
    for part in re.split(r"(?<!:)\+", step.word):
        name, colon, value = part.partition(":")
        seat, dot, action = name.rpartition(".")
        named = SEAT_NAME.fullmatch(seat or "p1")
        if not named or (dot and not seat):
            raise step.error(f'"{seat}" is not a seat', f"write p2.{action} for the second player")
        if not action:
            raise step.error("an action is missing", "join actions with no spaces: up+fire")
        if action == WAIT:
            if colon:
                raise step.error(f"{WAIT} carries no value", f"write {WAIT}*30 for 30 ticks")
            continue
        if action not in actions:
            raise step.error(f'there is no action "{action}"', suggest(action, [*actions, WAIT]))
        if int(named[1]) > players:
            raise step.error(f"{named[0]} is not played by a person", f"start with players set to {named[1]}")
        held.setdefault(int(named[1]), {})[action] = _read_value(step, value) if colon else 1.0
    return held


def write_held(held: Held) -> str:
    """The step that `read_held` reads as these actions, with values rounded to two places."""
    parts = [
        ("" if seat == 1 else f"p{seat}.") + action + ("" if value == 1 else f":{value:.2f}".rstrip("0").rstrip("."))
        for seat, actions in sorted(held.items())
        for action, exact in actions.items()
        if (value := round(exact, 2))
    ]
    return "+".join(parts) or WAIT


def _read_value(step: Step, text: str) -> float:
    if not _NUMBER.fullmatch(text) or abs(float(text)) > _LARGEST_VALUE:
        raise step.error(f'"{text[:40]}" is not a number that an action can carry', "for example forward:0.5")
    return float(text)
