import pytest

from ecs_games import ContentError, World
from ecs_games.components import Actions, Cause, Heading, Health, Hitbox, Position, Removed, Seat, Tags, Template, Walk
from ecs_games.components.identity import Blueprints
from ecs_games.systems import despawn_removed, select, spawn_template
from ecs_games.systems.entities import Become, Change, Remove, Spawn
from tests.helpers import place, terrain

TEMPLATES = {
    "hero": (Template("hero"), Seat(), Walk(), Hitbox()),
    "bat": (Template("bat"), Tags(("foe",)), Health(3)),
}


@pytest.fixture
def world():
    return World([despawn_removed], resources=[Blueprints(TEMPLATES), terrain("... .#.")])


def cast(world, *templates):
    return [spawn_template(world, name, (column + 0.5, 0.5)) for column, name in enumerate(templates)]


def test_spawned_entities_are_independent_of_their_template(world):
    [first] = cast(world, "bat")
    world.get(first, Health).points = 1
    assert world.get(*cast(world, "bat"), Health).points == 3


def test_a_selector_is_a_template_a_tag_or_a_seat_in_order_of_creation(world):
    impostor = world.spawn(Tags(("hero",)))
    p1, bat, p2 = cast(world, "hero", "bat", "hero")
    found = [select(world, name) for name in ("hero", "foe", "p2", "p3")]
    assert found == [[impostor, p1, p2], [bat], [p2], []]


def test_self_and_other_name_only_entities_that_exist(world):
    [bat] = cast(world, "bat")
    assert select(world, "self", Cause(bat)) == [bat]
    assert select(world, "other", Cause(bat)) == select(world, "other", Cause(bat, 99)) == []


def test_the_removed_go_at_the_end_of_the_tick(world):
    hero, bat = cast(world, "hero", "bat")
    world.add(bat, Removed())
    world.tick()
    assert world.entities() == [hero]


def test_remove_takes_all_that_it_names(world):
    _, hero, _ = cast(world, "bat", "hero", "bat")
    Remove("foe").apply(world, Cause())
    assert world.entities() == [hero]


@pytest.mark.parametrize(
    ("at", "places"), [((2, 1), [(2.5, 1.5)]), ("random", [(1.5, 0.5)]), ("hero", [(0.5, 0.5), (1.5, 0.5)])]
)
def test_spawn_puts_entities_on_a_tile_a_free_floor_or_others(world, at, places):
    cast(world, "hero", "hero")
    Spawn("bat", at).apply(world, Cause())
    assert [place(world, bat) for bat in select(world, "bat")] == places


def test_spawning_past_the_limit_is_an_error(world, monkeypatch):
    monkeypatch.setattr("ecs_games.systems.shared.spawning.MOST_ENTITIES", 2)
    cast(world, "bat", "bat")
    with pytest.raises(ContentError, match="limit of 2 entities"):
        cast(world, "bat")


def test_become_keeps_only_the_id_place_heading_and_seat(world):
    [hero] = cast(world, "hero")
    world.add(hero, Heading(180))
    Become("bat").apply(world, Cause(hero))
    assert select(world, "bat") == select(world, "p1") == [hero]
    assert (world.get(hero, Position), world.get(hero, Heading)) == (Position(0.5, 0.5), Heading(180))
    assert world.has(hero, Health, Actions)
    assert not world.has(hero, Walk)


def test_change_sets_fields_but_adds_no_component(world):
    first, second = cast(world, "hero", "hero")
    Change("p1", {Walk: {"speed": 8}, Hitbox: {"size": (2, 2, 2)}, Health: {"max": 9}}).apply(world, Cause())
    assert (world.get(first, Walk).speed, world.get(first, Hitbox).rx) == (8, 1)
    assert (world.get(second, Walk), world.get(second, Hitbox)) == (Walk(), Hitbox())
    assert not world.has(first, Health)
