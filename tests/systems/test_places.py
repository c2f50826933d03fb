from math import floor
from random import Random

import pytest

from ecs_games.components import Position, Template, TileMap
from ecs_games.systems.places import at, count, free
from tests.expressions.plays import after, all_of, assert_values, counters, spots, start
from tests.expressions.writer import ROWS, Writer
from tests.slow import slow_after
from tests.systems import movers

FIELD = "@ii.i#i ~o..... ~~..i.."


@pytest.mark.parametrize(
    "expected",
    [
        {"tile(9, -1)": [9, -1], "beside(hero)": [0, 0], "beside(rock, 2, -1)": [3, 0], "beside(rock, dy=1).row": 2},
        {"ahead(hero)": [1, 0], "ahead(hero, 3)": [3, 0], "ahead(hero, -1)": [-1, 0], "rock == tile(1, 1)": True},
        {"count(imp)": 5, "count('foe')": 5, "count(p1)": 1, "has(imp, foe)": True, "has(hero, foe)": False},
        {"at(tile(1, 0), foe)": 1, "at(hero, imp)": 0, "at(hero, floor)": 1, "at(tile(5, 0), wall)": 1},
        {"at(tile(-1, 0), imp)": 0, "at(tile(0, -1), mud)": 0, "at(tile(7, 0), floor)": 0},
        {"around(rock, imp)": 2, "around(rock, mud)": 3, "around(rock, rock)": 0, "around(hero, floor)": 2},
        {"line(hero, 1, 0, imp)": 2, "line(imp, 1, 0, imp)": 1, "line(hero, 0, 1, mud)": 2, "line(imp, 0, 0, imp)": 0},
        {"along(hero, 1, 0, imp)": 3, "along(hero, 1, 1, rock)": 1, "along(hero, -1, 0, imp)": 0},
        {"passable(imp)": True, "passable(rock)": False, "passable(tile(5, 0))": False, "passable(tile(0, 3))": False},
        {"free(tile(0, 1))": True, "free(imp)": False, "free(tile(5, 0))": False, "free(tile(-3, -3))": False},
        {"first(tile(2, 0), imp).x": 2.5, "not first(hero, imp)": True, "first(hero, imp).x": "-"},
        {"nearest(tile(5, 2), foe).row": 2, "distance(hero, tile(3, 4))": 5, "distance(hero, hero)": 0},
        {"toward(tile(4, 0), tile(6, 0))": [4, 1], "toward(hero, imp)": [1, 0], "toward(hero, hero)": [0, 0]},
    ],
    ids=lambda expected: next(iter(expected)),
)
def test_values(expected):
    assert_values(FIELD, expected)


def doing(rows, effects, level="", **options):
    return after("", rows, f"{level}\nrules: [{{when: start, each: hero, do: [{effects}]}}]", [], **options)


@pytest.mark.parametrize(("column", "end"), [(1, 0), (2, 0), (3, 3), (4, 4), (5, 0), (-1, 0)])
def test_move_jumps_to_a_tile_but_not_into_a_wall_or_off_the_map(column, end):
    play = doing("@#o.i", f"{{move: {{to: 'tile({column}, 0)'}}}}, {{set: {{n: 'at(tile({end}, 0), hero)'}}}}")
    assert (spots(play, "hero"), counters(play)) == ([(end, 0)], (1, 0))


def test_move_takes_a_target():
    assert spots(doing("@.i", "{move: {target: 'nearest(self, foe)', to: 'ahead(self)'}}"), "imp") == [(1, 0)]


def test_spawn_at_a_place_is_its_centre_and_at_an_entity_its_exact_position():
    effects = "{spawn: {template: imp, at: self}}, {spawn: {template: imp, at: beside(self)}}"
    play = doing("..", effects, "entities: [{template: hero, at: [0.25, 0]}]")
    assert spots(play, "imp") == [(0.25, 0), (0, 0)]


@pytest.mark.parametrize("seed", range(3))
def test_random_free_fills_the_free_tiles_and_then_is_skipped(seed):
    play = doing("@.#i.", "{spawn: {template: rock, at: random_free()}}, " * 3, seed=seed)
    assert sorted(spots(play, "rock")) == [(1, 0), (4, 0)]


def test_set_tile_changes_what_is_there_at_once_and_nothing_off_the_map():
    effects = "".join(f"{{set_tile: {{at: 'tile({column}, 0)', to: wall}}}}, " for column in (1, -1, 3))
    play = doing("@..", effects + "{set: {n: 'around(self, wall)', m: 'passable(ahead(self))'}}")
    assert (counters(play), play.state()["map"]) == ((1, 0), ["@#."])


@pytest.mark.parametrize(("rows", "terrain", "end"), [("@..", "wall", 0), ("@#.", "mud", 2)])
def test_a_body_collides_with_the_changed_terrain(rows, terrain, end):
    level = f"""
    templates: {{hero: {{Walk: {{speed: 9}}, Hitbox: {{size: 1}}}}}}
    rules: [{{when: start, do: {{set_tile: {{at: ahead(hero), to: {terrain}}}}}}}]
    """
    assert spots(after("right*20", rows, level), "hero") == [(end, 0)]


def assert_answers_are_those_of_a_scan(play):
    world, tilemap = play.world, play.world.resource(TileMap)
    things = [(made.name, (floor(spot.x), floor(spot.y))) for _, made, spot in world.query(Template, Position)]
    for name in ("hero", "imp", "rock"):
        assert count(world, name) == len(all_of(play, name))
    for cell in [(column, row) for column in range(5) for row in range(3)]:
        here = [name for name, place in things if place == cell]
        assert [at(world, cell, name) for name in ("hero", "foe", "rock")] == [
            *map(here.count, ("hero", "imp", "rock"))
        ]
        assert at(world, cell, "wall") == tilemap.grid.is_solid(*cell)
        assert free(world, cell) == (not here and not tilemap.grid.is_solid(*cell))


@pytest.mark.parametrize("seed", slow_after(2, range(100)))
def test_answers_are_those_of_a_scan_after_any_play_and_any_restore(seed):
    random, turns = Random(seed), seed % 3 == 0
    writer = Writer(random)
    play, snapshots = start(ROWS, writer.level(turns), seed=seed), []
    for step in writer.steps(turns, 15):
        snapshots.append(play.snapshot())
        play.run(step)
        if random.random() < 0.3:
            assert_answers_are_those_of_a_scan(play)
            play.restore(random.choice(snapshots))
        assert_answers_are_those_of_a_scan(play)


def test_an_entity_as_a_selector_stands_for_its_template():
    level = (
        "rules: [{when: start, each: foe, do: {add: {n: 'line(self, 1, 0, self)', m: 'count(nearest(self, rock))'}}}]"
    )
    assert counters(after("", "iiioo", level, [])) == (3, 6)


def test_an_entity_knows_its_maker_even_after_it_has_become_another():
    rules = """
        rules:
          - {when: start, each: hero, do: {spawn: {template: rock, at: "tile(2, 0)"}}}
          - {when: spawned, do: {become: imp}}
          - {when: {every: 0.1}, each: imp, do: {add: {n: maker(self) == hero, m: not maker(self)}}}
    """
    assert counters(after("wait*6", "@i.", rules)) == (1, 1)


@pytest.mark.parametrize(("rows", "degrees"), [("@.o", 0), ("@. .o", 45), ("o . @", 270)])
def test_bearing_is_the_heading_from_one_to_another(rows, degrees):
    play = movers.start(rows, "Hitbox: {}", rules="{when: start, do: {set: {n: 'bearing(hero, thing)'}}}")
    assert play.state()["counters"]["n"] == degrees
