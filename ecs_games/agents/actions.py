"""Numbers a game's actions, the same in every level that an episode can reach."""

import itertools
from collections.abc import Iterator, Sequence

from ecs_games.algorithms.squares import square_name
from ecs_games.components.rules import Rules
from ecs_games.components.terrain import TileMap
from ecs_games.runtime.script import WAIT
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import UNDO, TurnSimulation
from ecs_games.systems.dialogue import Talk
from ecs_games.systems.shared.moves import TAP, every_step_of_rules, move_sources

NTH_MOVE = "move #"
"""Where a plug-in does not list every move that there can be, actions count along the legal ones."""
_MOST_UNLISTED = 256
_OPPOSITES = (
    ("left", "right"),
    ("up", "down"),
    ("forward", "back"),
    ("turn_left", "turn_right"),
    ("look_up", "look_down"),
)
_MOST_BUTTONS_AT_ONCE = 2


def every_action(levels: Sequence[Simulation]) -> list[str]:
    """Each is a step of a script. The first is `wait`."""
    words = [WAIT]
    for level in levels:
        words += _moves(level) if isinstance(level, TurnSimulation) else _ways_to_hold(level)
    return list(dict.fromkeys(words))


def every_choice(levels: Sequence[Simulation]) -> list[str]:
    effects = (effect for level in levels for rule in level.world.resource(Rules).rules for effect in rule.effects)
    most = max((len(effect.choices) for effect in effects if isinstance(effect, Talk)), default=0)
    return [f"/choose:{number}" for number in range(1, most + 1)]


def _moves(level: Simulation) -> Iterator[str]:
    for source in move_sources(level.world):
        if source.every:
            yield from source.every(level.world)
        elif source.legal:
            yield from (f"{NTH_MOVE}{number}" for number in range(1, _MOST_UNLISTED + 1))
    yield from every_step_of_rules(level.world)


def _ways_to_hold(level: Simulation) -> Iterator[str]:
    """One of each pair of opposites or neither, with up to two other actions; and the taps."""
    controls, grid = level.level.settings.controls, level.world.resource(TileMap).grid
    is_motion = {name for name, keys in controls.items() if keys and set(keys) <= {"mouse.x", "mouse.y"}}
    names = [name for name in level.actions if name not in (*is_motion, "tap", UNDO)]
    axes = [["", *(name for name in pair if name in names)] for pair in _OPPOSITES]
    buttons = [name for name in names if not any(name in pair for pair in _OPPOSITES)]
    chords = [chord for count in range(_MOST_BUTTONS_AT_ONCE + 1) for chord in itertools.combinations(buttons, count)]
    for chord, ways in itertools.product(chords, itertools.product(*reversed(axes))):
        yield "+".join(filter(None, [*reversed(ways), *chord])) or WAIT
    for row, column in itertools.product(range(grid.height), range(grid.width)) if "tap" in controls else ():
        yield TAP + square_name((column, row), grid.height)
