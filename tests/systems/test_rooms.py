import pytest

from ecs_games import ContentError, World
from ecs_games.systems.rooms import Rooms
from ecs_games.testing import make_play


def generate(seed=0, **fields):
    return Rooms(**fields).generate(World(seed=seed).random("rooms"))


def floor_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "."}


def test_the_map_has_the_size_and_the_characters_asked_for():
    rows, placed = generate(size=(2, 1), smallest=3, largest=3, wall="X", floor="_")
    assert (rows, placed) == (["XXXXXXXXX", "X___X___X", "X_______X", "X___X___X", "XXXXXXXXX"], [])


@pytest.mark.parametrize("size", [(1, 3), (3, 1), (4, 3)])
def test_all_the_floor_is_joined_and_walled_in(size):
    for seed in range(20):
        rows, _ = generate(seed, size=size, smallest=2, loops=0)
        assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
        unreached = floor_of(rows)
        frontier = {unreached.pop()}
        while frontier:
            frontier = unreached & {
                (x + dx, y + dy) for x, y in frontier for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            }
            unreached -= frontier
        assert not unreached


def test_loops_add_corridors():
    tree, looped = (floor_of(generate(size=(2, 2), smallest=3, largest=3, loops=loops)[0]) for loops in (0, 1))
    assert (len(tree), len(looped)) == (4 * 9 + 3, 4 * 9 + 4)


def test_each_thing_has_a_floor_tile_of_its_own_and_the_start_has_its_room_to_itself():
    rows, placed = generate(size=(2, 1), smallest=3, largest=3, start="hero", goal="exit", scatter={"bat": 5, "gem": 3})
    assert [name for name, _ in placed] == ["hero", "exit", *["bat"] * 5, *["gem"] * 3]
    assert len({tile for _, tile in placed} & floor_of(rows)) == 10
    assert [name for name, (x, _) in placed if x < 5] == ["hero"]


def test_the_seed_decides_the_rooms():
    assert generate(1) == generate(1) != generate(2)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ("size: [2, 1], scatter: {enemy: 9}", "only 8 things"),
        ("size: 1", "two rooms"),
        ("smallest: 7", "largest"),
        ("floor: '#'", "differ"),
    ],
)
def test_a_request_that_cannot_be_met_is_an_error_with_a_place(fields, complaint):
    with pytest.raises(ContentError, match=rf"^<level>:1:\d+: .*{complaint}"):
        make_play(f"generate: {{rooms: {{start: player, {fields}}}}}", game="maze")
