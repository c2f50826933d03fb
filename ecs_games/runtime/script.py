"""The script language: what each seat holds, tick by tick."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ecs_games.errors import ScriptError, suggest
from ecs_games.systems.shared.moves import TAP_PATTERN
from ecs_games.systems.shared.selectors import SEAT_NAME

Held = Mapping[int, Mapping[str, float]]
"""For each seat's number, its actions and their values."""

WAIT = "wait"
COMMAND = "/"
"""It begins the steps that take no tick, so that they clash with no game's actions."""
CONTINUE, NEXT_LEVEL, RESTART = "/continue", "/next_level", "/restart"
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
        if colon and re.fullmatch(TAP_PATTERN, f"{action}:{value}"):
            action, colon = f"{action}:{value}", ""
        held.setdefault(int(named[1]), {})[action] = _read_value(step, value) if colon else 1.0
    return held


def write_held(held: Held, exact: bool = False) -> str:
    """The step that `read_held` reads as these actions. Unless `exact`, values are rounded to two places."""
    parts = [
        ("" if seat == 1 else f"p{seat}.") + action + _write_value(value)
        for seat, actions in sorted(held.items())
        for action, given in actions.items()
        if (value := given if exact else round(given, 2))
    ]
    return "+".join(parts) or WAIT


def write_step(actions: Mapping[str, float] | str) -> str:
    """One step of a script, from its word or from each action's value. Raises ScriptError."""
    if isinstance(actions, str):
        if len(actions.split()) != 1 or "*" in actions:
            raise ScriptError(f'"{actions[:60]}" is not one step\ngive a script to run()')
        return actions
    if not isinstance(actions, Mapping):
        raise TypeError('a step is a mapping such as {"right": 1}, or a word such as "b7"')
    for name, value in actions.items():
        if not isinstance(name, str) or not re.fullmatch(r"[^\s*+:]+", name):
            raise ScriptError(f"{name!r:.60} is not the name of an action")
        if not hasattr(value, "__float__"):
            raise ScriptError(f'the value of "{name}" must be a number, not {value!r:.60}')
        if abs(value) > _LARGEST_VALUE:
            raise ScriptError(f'the value of "{name}" is not a number that an action can carry')
    return "+".join(name + _write_value(value) for name, value in actions.items() if value) or WAIT


def _write_value(value: float) -> str:
    return "" if value == 1 else f":{float(value)!r}".removesuffix(".0")


def _read_value(step: Step, text: str) -> float:
    if not _NUMBER.fullmatch(text) or abs(float(text)) > _LARGEST_VALUE:
        raise step.error(f'"{text[:40]}" is not a number that an action can carry', "for example forward:0.5")
    return float(text)
