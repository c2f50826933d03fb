"""The few ticks of held actions that the search tries, the likeliest first."""

import math
from typing import NamedTuple

import ecs_games.components as c
from ecs_games.algorithms.distance_field import Estimate
from ecs_games.algorithms.navigation import STEPS
from ecs_games.components.rules import Rules
from ecs_games.ecs import DT
from ecs_games.solver.puppets import Held, Puppet

_STRIDE = 0.7
"""How far a move goes at top speed, in tiles."""
_LONGEST = 10
_REST = 15
"""In ticks."""


class Move(NamedTuple):
    """What is held in each tick. It ends early when the body lands or leaves a ledge."""

    ticks: tuple[Held, ...]


REST = Move(((),) * _REST)


class Repertoire:
    def __init__(self, puppet: Puppet, fineness: int) -> None:
        self._puppet, self._fineness, world = puppet, fineness, puppet.world
        self._actions = set(puppet.simulation.actions)
        pressed = (rule.when for rule in world.resource(Rules).rules if rule.when and rule.waits_for(c.Pressed))
        buttons = {name for trigger in pressed for name in trigger.filters} | (
            {"fire"} if world.query(c.Gun) else set()
        )
        self._buttons = sorted(buttons & self._actions - {*STEPS, "jump", "run"})

    def moves(self, toward: Estimate, last: Held) -> list[Move]:
        """`last` was held in the tick before."""
        puppet = self._puppet
        if step := puppet.world.find(puppet.entity, c.Step):
            ticks = math.ceil(1 / DT / max(1.0, step.rate))
            presses = [(way,) for way in _by_likelihood(toward)]
            options = [presses[0], (), *presses[1:], *((button,) for button in self._buttons)]
            return [Move((held, *[()] * (ticks - 1))) for held in options if self._actions.issuperset(held)]
        ticks = max(2, round(min(_LONGEST, _STRIDE / DT / max(1.0, puppet.top_speed)) / self._fineness))
        options = self._from_the_side(toward, "jump" in last) if puppet.falls else self._from_above(toward)
        options += [(*options[0], button) for button in self._buttons]
        at_rest = puppet.footing != "air" and not any(puppet.body()[2:4])
        # A jump may need a fresh press, and so may any button.
        spent = {*self._buttons, *(["jump"] if puppet.footing != "air" else [])}.intersection(last)
        moves = []
        for held in dict.fromkeys(options):
            if self._actions.issuperset(held):
                first = [tuple(name for name in held if name not in spent)] if spent.intersection(held) else []
                moves.append(REST if at_rest and not held else Move((*first, *[held] * ticks)))
        return moves

    def _from_the_side(self, toward: Estimate, was_jumping: bool) -> list[Held]:
        puppet, run = self._puppet, ("run",) if self._puppet.runs else ()
        on, back = ("right", "left") if toward.dx >= 0 else ("left", "right")
        is_there = abs(toward.dx) < 0.3
        ways: list[Held] = [(), (on, *run), (back, *run)] if is_there else [(on, *run), (), (back, *run)]
        leaps: list[Held] = [(*way, "jump") for way in ways] if puppet.jumps else []
        if puppet.footing == "air":
            rises = puppet.body().vy < 0
            options = [*leaps, *ways] if rises and was_jumping else [*ways, *leaps[:1]]
        elif toward.flies and leaps:
            options = [leaps[0], *ways, *leaps[1:]] if toward.dy < 1.5 else [ways[0], leaps[0], *ways[1:], *leaps[1:]]
        else:
            options = [ways[0], *leaps[:1], *ways[1:], *leaps[1:]]
        if puppet.world.has(puppet.entity, c.Climb):
            climbs: list[Held] = [("down",), ("up",)] if toward.dy > 0 else [("up",), ("down",)]
            is_next = abs(toward.dx) < 0.5 and abs(toward.dy) > 0.05
            options = [climbs[0], *options, climbs[1]] if is_next else [*options, *climbs]
        return [*options, *([(on,)] if run else [])]

    def _from_above(self, toward: Estimate) -> list[Held]:
        puppet, run = self._puppet, ("run",) if self._puppet.runs else ()
        ways: list[Held] = [(way, *run) for way in _by_likelihood(toward)]
        if puppet.world.has(puppet.entity, c.Look):
            ways = [(way, *run) for way in ("forward", "right", "left", "back")]
        return [ways[0], (), *ways[1:], *([(*way, "jump") for way in ways] if puppet.jumps else [])]


def _by_likelihood(toward: Estimate) -> list[str]:
    return sorted(STEPS, key=lambda way: -(STEPS[way][0] * toward.dx + STEPS[way][1] * toward.dy))
