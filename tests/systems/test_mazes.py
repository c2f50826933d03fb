import pytest

from ecs_games import ContentError, World
from ecs_games.systems.mazes import Lock, Maze
from ecs_games.testing import make_play


def generate(seed=0, **fields):
    return Maze(**fields).generate(World(seed=seed).random("maze"))


def test_the_map_has_the_size_and_the_characters_asked_for():
    rows, placed = generate(size=(4, 2), wall="X", floor="_")
    assert (len(rows), rows[0], set("".join(rows)), placed) == (5, "X" * 9, {"X", "_"}, [])


def test_each_thing_asked_for_has_a_floor_tile_of_its_own():
    rows, placed = generate(start="hero", goal="exit", locks=(Lock("key", "door"),), scatter={"bat": 2, "gem": 3})
    assert [name for name, *_ in placed] == ["hero", "key", "door", "exit", *["bat"] * 2, *["gem"] * 3]
    assert [rows[y][x] for x, y in {tile for _, tile, *_ in placed}] == ["."] * 9


def test_the_seed_decides_the_maze():
    assert generate(1) == generate(1) != generate(2)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        (f"size: 2, goal: exit_portal, locks: [{'{key: red_key, door: red_door},' * 10}]", "too many locks"),
        ("size: 2, scatter: {enemy: 50}", "room"),
        ("size: 600", "511"),
        ("scatter: {enemmy: 1}", "enemmy"),
        ("wall: '?'", r"\?"),
        ("wall: '##'", "one character"),
        ("floor: '#'", "differ"),
    ],
)
def test_a_request_that_cannot_be_met_is_an_error_with_a_place(fields, complaint):
    with pytest.raises(ContentError, match=rf"^<level>:1:\d+: .*{complaint}"):
        make_play(f"generate: {{maze: {{start: player, {fields}}}}}", game="maze")
