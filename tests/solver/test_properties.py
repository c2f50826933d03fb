"""Seeded random levels, on which the solver's models must agree with the real systems."""

from collections import Counter, deque
from random import Random

import pytest

import ecs_games.components as c
from ecs_games.solver.answers import Budget
from ecs_games.solver.proofs import disprove
from ecs_games.systems.shared.moves import try_move
from ecs_games.systems.shared.terrain import cell_of
from ecs_games.systems.shared.wayfinding import Traveller
from tests.solver.levels import answer, start

SEEDS = range(24)


def draw(random, width, height, terrain, things):
    cells = random.choices(terrain, k=width * height)
    for index, thing in zip(random.sample(range(len(cells)), len(things)), things, strict=True):
        cells[index] = thing
    return " ".join("".join(cells[row * width : (row + 1) * width]) for row in range(height))


def fewest_by_brute_force(simulation):
    world = simulation.world
    seen, waiting = set(), deque([(world.snapshot(), 0)])
    while waiting:
        saved, moves = waiting.popleft()
        for move in ("up", "down", "left", "right"):
            world.restore(saved)
            try_move(simulation.world, move)
            if simulation.over:
                return moves + 1
            key = frozenset((cell_of(at), world.has(entity, c.Pusher)) for entity, at in world.query(c.Position))
            if key not in seen:
                seen.add(key)
                waiting.append((world.snapshot(), moves + 1))
    return None


def is_won_by_random_play(simulation, random, steps, tries=80):
    """Short random steps, each from one of the places found so far."""
    world, places = simulation.world, {None: simulation.snapshot()}
    for _ in range(tries):
        simulation.restore(random.choice(list(places.values())))
        simulation.run(f"{random.choice(steps)}*{random.randint(3, 24)}")
        if simulation.over:
            if world.resource(c.Outcome).result == "win":
                return True
            continue
        [(_, _, at, pocket)] = world.query(c.Seat, c.Position, c.Inventory)
        places[round(at.x * 2), round(at.y * 2), pocket.keys] = simulation.snapshot()
    return False


def count_proofs(simulation, random, steps, rows):
    player = simulation.world.query(c.Seat)[0][0]
    reason = disprove(Traveller(simulation.world, player), Budget())
    assert not (reason and is_won_by_random_play(simulation, random, steps)), f"{rows}: {reason}"
    return bool(reason)


@pytest.mark.slow
def test_the_pushing_model_agrees_with_brute_force():
    verdicts = Counter()
    for seed in SEEDS:
        random = Random(seed)
        rows = draw(random, 5, 3, "-------#", random.choice(["@$.", "+$", "@$.*", "@$..", "@$$.."]))
        found = answer(simulation := start("crates", rows))
        verdicts[found.verdict] += 1
        moves = len(found.text.split()) if found.verdict == "won" else None
        assert moves == fewest_by_brute_force(simulation), rows
    assert verdicts.keys() == {"won", "impossible"}


@pytest.mark.slow
def test_random_play_never_wins_a_maze_called_impossible():
    proofs, steps = 0, ["forward", "back", "left", "right", "forward+left+run", "back+right+jump"]
    for seed in SEEDS:
        random = Random(seed)
        rows = draw(random, 5, 3, "..###", "POrbRB")
        sizes = {
            "player.Hitbox.size": random.choice([0.2, 0.5, 1]),
            "any_key.Hitbox.size": random.choice([0.6, 1, 1.3]),
        }
        proofs += count_proofs(start("maze", rows, overrides=sizes), random, steps, rows)
    assert proofs >= len(SEEDS) / 8


@pytest.mark.slow
def test_random_play_never_wins_a_side_view_level_called_impossible():
    proofs, steps = 0, ["left", "right", "up", "down", "left+up", "right+down"]
    for seed in SEEDS:
        random = Random(seed)
        rows = draw(random, 4, 4, "......##HH_UX", random.choice(["PO", "POr", "POrR"]))
        body = {"medic.Hitbox.size": random.choice([0.3, 0.8, 1]), "medic.Walk.speed": random.choice([4, 4, 70])}
        proofs += count_proofs(start("outbreak", rows, overrides=body), random, steps, rows)
    assert proofs >= len(SEEDS) / 8
