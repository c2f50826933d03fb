import pytest

from ecs_games import World
from ecs_games.components import (
    Cause,
    Closed,
    Contacts,
    Door,
    Hitbox,
    Inventory,
    Locked,
    Opened,
    Position,
    Solid,
    Template,
    Touched,
    Velocity,
)
from ecs_games.systems import leave_doors_open, unlock_doors, work_doors
from ecs_games.systems.doors import Close, Open
from ecs_games.testing import make_play

DOOR, VISITOR = 2, 3


def tried(color, *keys):
    world = World([unlock_doors, work_doors], resources=[Contacts(((DOOR, VISITOR),))])
    world.spawn(Door(color), Position(1.5, 0.5))
    world.spawn(Inventory(keys))
    world.emit(Touched(DOOR, VISITOR))
    world.tick()
    return world


def test_its_own_key_opens_a_door_and_is_kept():
    world = tried("red", "blue", "red")
    assert (world.has(DOOR, Solid), world.events(Opened)) == (False, [Opened(DOOR)])
    assert world.get(VISITOR, Inventory).keys == ("blue", "red")


def test_a_locked_door_says_so_once_a_touch():
    world = tried("red", "blue")
    assert world.events(Locked) == [Locked(DOOR, VISITOR)]
    world.tick()
    assert (world.has(DOOR, Solid), world.events()) == (True, [])


def test_a_door_with_no_colour_opens_only_by_a_rule():
    world = tried(None, "red")
    assert (world.has(DOOR, Solid), world.events(Locked)) == (True, [])
    Open("self").apply(world, Cause(DOOR))
    world.tick()
    assert not world.has(DOOR, Solid)


def test_a_door_that_starts_open_does_so_in_silence():
    world = World([leave_doors_open, work_doors])
    world.spawn(Door(open=True), Position(1.5, 0.5))
    world.tick()
    assert (world.has(DOOR, Solid), world.events()) == (False, [])


def test_a_door_told_to_close_waits_until_nobody_is_in_the_way():
    world = World([work_doors])
    world.spawn(Template("gate"), Door(open=True), Position(1.5, 0.5))
    world.spawn(at := Position(0.6, 0.5), Hitbox(), Velocity())
    world.tick()
    Close("gate").apply(world, Cause())
    world.tick()
    assert not world.has(DOOR, Solid)
    at.x = 0.5
    world.tick()
    assert (world.has(DOOR, Solid), world.events()) == (True, [Closed(DOOR)])


@pytest.mark.parametrize(("key", "end"), [("red", 5.5), ("blue", 2.5)])
def test_keys_and_doors_work_in_a_side_view(key, end):
    play = make_play(f"""
        map: ["......", "######"]
        templates:
          hero: {{Seat: {{}}, Hitbox: {{}}, Walk: {{}}, Gravity: {{}}, Inventory: {{}}}}
          key: {{KeyItem: {{key_color: {key}}}}}
          door: {{Door: {{key_color: red}}}}
        entities: [{{template: hero, at: [0, 0]}}, {{template: key, at: [2, 0]}}, {{template: door, at: [3, 0]}}]
    """)
    play.run("right*120")
    assert play.world.get(2, Position).x == pytest.approx(end)
    assert play.world.get(2, Inventory).keys == (key,)


def test_a_door_is_not_opened_diagonally_through_the_corner_between_two_walls():
    play = make_play(
        """
        map: [".#", "#."]
        camera: {view: top}
        templates:
          hero: {Seat: {}, Walk: {}, Hitbox: {size: 0.5}, Inventory: {keys: [red]}}
          door: {Door: {key_color: red}}
        entities: [{template: hero, at: [0, 0]}, {template: door, at: [1, 1]}]
        """
    )
    assert "opened" not in [event["type"] for event in play.run("right+down*30")]
    assert play.state()["entities"][0]["Position"] == {"x": 0.75, "y": 0.75, "z": 0.0}
