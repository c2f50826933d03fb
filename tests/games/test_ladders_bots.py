"""The shipped levels of Ladders, and how bots fare on them."""

import pytest

from ecs_games.algorithms.navigation import Graph, explore
from ecs_games.components import Bot, Died, Fired, Position, Score, TileMap
from ecs_games.systems.shared.terrain import cell_of
from tests.helpers import shipped
from tests.slow import slow_after

LEVELS = ["arena", "towers", "summit"]


def start(level, difficulty=None, seed=1):
    return shipped("ladders").start(level, seed=seed, players=0, difficulty=difficulty).world


@pytest.mark.parametrize("level", LEVELS)
def test_every_floor_can_be_reached_from_every_other(level):
    grid = start(level).resource(TileMap).grid
    graph = Graph(grid, falls=True, climbs=True, safe_drop=1)
    for cell in grid.standing_cells:
        assert set(grid.standing_cells) <= set(explore(graph.neighbours, cell, {})), f"from {cell}"


@pytest.mark.parametrize("level", slow_after(1, LEVELS))
def test_bots_all_score_and_never_fall_to_their_death_or_stay_stuck(level):
    world, cells, last_busy = start(level), {}, {}
    for tick in range(3 * 60 * 60):
        world.tick()
        assert all(died.other for died in world.events(Died))
        shooters = {fired.entity for fired in world.events(Fired)}
        for bot, _, position in world.query(Bot, Position):
            if bot in shooters or cells.get(bot) != cell_of(position):
                cells[bot], last_busy[bot] = cell_of(position), tick
            assert tick - last_busy[bot] < 3 * 60, f"stuck on {cells[bot]}"
        if tick > 30 * 60 and all(score.frags for _, score in world.query(Score)):
            return
    pytest.fail("a bot has not scored in three minutes")


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_hard_bots_beat_easy_ones(level):
    world = start(level, "easy")
    for entity, bot in start(level, "hard").query(Bot)[2:]:
        world.add(entity, bot)
    world.tick(60 * 60)
    frags = [score.frags for _, score in world.query(Score)]
    assert sum(frags[2:]) > sum(frags[:2])
