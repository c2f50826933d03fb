"""Seeded mixes of all the mechanics, on which a search through the real systems never contradicts "impossible"."""

import dataclasses
import heapq
import itertools
import json
from collections import Counter
from random import Random

import pytest

import ecs_games.components as c
from ecs_games.ecs.declarations import EVERY_PLANNER, Declaration
from ecs_games.errors import ContentError, ScriptError
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.solver import solve
from ecs_games.solver.answers import Budget
from tests.solver.mixes import Mixer, write_game

KINDS = [("top", False), ("side", False), ("top", True), ("side", False), ("side", True)]
MOST_POSITIONS = 150
"""Spawning and wandering make some levels endless. The others are searched to their end."""


@pytest.fixture
def game(tmp_path):
    return LoadedGame(write_game(tmp_path))


def draw(game, folder, seed):
    """The first level of this seed that loads and is for one player, and its text."""
    mixer, path = Mixer(game.registry, Random(seed)), folder / "mix.yaml"
    for _ in range(50):
        path.write_text(text := json.dumps(mixer.level(*KINDS[seed % len(KINDS)])))
        try:
            simulation = game.start(Choice(path, seed=0))
        except ContentError:
            continue
        if simulation.seats == 1:
            return simulation, text
    raise AssertionError(f"no level of seed {seed} loads")


def rounded(value):
    if isinstance(value, float):
        return round(value * 3)
    if isinstance(value, dict):
        return tuple((key, rounded(item)) for key, item in value.items())
    return tuple(map(rounded, value)) if isinstance(value, list | tuple) else value


def position_of(simulation):
    """Read without the declarations, which are what is on trial. A body's aim and speed follow from the next step."""
    world, fleeting = simulation.world, (c.Actions, c.Walk, c.Heading, c.Velocity, c.Footing, c.Footsteps)
    things = [
        (entity, type(part), None if isinstance(part, fleeting) else rounded(dataclasses.astuple(part)))
        for entity, _ in world.query(c.Position)
        for part in world.components(entity)
    ]
    falls = [round(velocity.y / 3) for _, velocity, _ in world.query(c.Velocity, c.Gravity)]
    falls += [round(speed.x / 3) for _, speed, walk in world.query(c.Velocity, c.Walk) if walk.acceleration]
    return repr((things, falls, world.resource(c.Counters), world.resource(c.Timers)))


def steps_of(simulation):
    if isinstance(simulation, TurnSimulation):
        return ["wait", "up", "down", "left", "right", *simulation.moves()]
    ways = ["left", "right", "up", "down"]
    extras = [action for kind, action in [(c.Jump, "jump"), (c.Gun, "fire")] if simulation.world.query(kind)]
    ways += ["forward", "back"] if simulation.world.query(c.Look) else []
    return [f"{'+'.join(held)}*5" for held in [["wait"], *([way, *more] for way in ways for more in [[], extras])]]


def search(simulation):
    """A winning script or None. Places where the player has seldom been come first."""
    seen, visits, waiting = set(), Counter(), [(0, 0, "", simulation.snapshot())]
    for _ in range(MOST_POSITIONS):
        if not waiting:
            break
        _, _, script, moment = heapq.heappop(waiting)
        simulation.restore(moment)
        for step in dict.fromkeys(steps_of(simulation)):
            simulation.restore(moment)
            try:
                simulation.run(step)
            except ScriptError:
                continue
            if simulation.world.resource(c.Outcome).result == "win":
                return f"{script} {step}"
            if not simulation.over and (position := position_of(simulation)) not in seen:
                seen.add(position)
                place = rounded([(at.x, at.y) for _, _, at in simulation.world.query(c.Seat, c.Position)])
                visits[place] += 1
                heapq.heappush(waiting, (visits[place], len(seen), f"{script} {step}", simulation.snapshot()))
    return None


def trial(game, folder, seeds):
    """Counts the verdicts in real time and in turns. Raises AssertionError at the first lie."""
    verdicts = Counter()
    for seed in seeds:
        simulation, text = draw(game, folder, seed)
        start = simulation.snapshot()
        found = solve(simulation, Budget(400))
        verdicts[found.verdict, KINDS[seed % len(KINDS)][1]] += 1
        if found.verdict == "impossible":
            simulation.restore(start)
            script = search(simulation)
            assert script is None, f'seed {seed}: "{found.text}", but{script} wins {text}'
    return verdicts


@pytest.mark.parametrize("fewest", [1, pytest.param(20, marks=pytest.mark.slow)], ids=["few", "many"])
def test_no_search_wins_a_level_called_impossible(game, tmp_path, fewest):
    """It draws until it has seen enough of each verdict, since every new mechanic changes what a seed draws."""
    verdicts, wanted = Counter(), list(itertools.product(("impossible", "won"), (False, True)))
    for seed in range(60 * fewest + 60):
        verdicts += trial(game, tmp_path, [seed])
        if min(verdicts[kind] for kind in wanted) >= fewest:
            return
    pytest.fail(f"too few levels were decided: {verdicts}")


@pytest.mark.slow
def test_every_component_and_effect_gets_into_a_level(game, tmp_path):
    levels = " ".join(draw(game, tmp_path, seed)[1] for seed in range(315))
    assert [name for name in (*game.registry.components, *game.registry.effects) if f'"{name}": ' not in levels] == []


@pytest.mark.slow
def test_a_wrong_declaration_is_caught(game, tmp_path, monkeypatch):
    monkeypatch.setattr(Mixer, "_rule", lambda mixer: {"when": {"timer_ended": "soon"}, "do": "win"})
    for effect in game.registry.effects.values():
        game.registry.declarations[effect] = Declaration(planners=frozenset(EVERY_PLANNER))
    with pytest.raises(AssertionError, match=r"but .* wins"):
        trial(game, tmp_path, range(200))
