import pytest

from ecs_games import World
from ecs_games.components import Cause, Gifts, Gravity, Gun, Heading, Hitbox, Patrol, Tags, Velocity, Walk
from ecs_games.systems import select, take_back_gifts
from ecs_games.systems.gifts import Give, Take


def receiver(*parts):
    world = World([take_back_gifts])
    body = world.spawn(*parts)
    return world, body, lambda **gift: Give(**gift).apply(world, Cause(body))


def test_a_tag_lasts_exactly_its_time():
    world, body, give = receiver()
    give(tag="mighty", seconds=1)
    world.tick(59)
    assert select(world, "mighty") == [body]
    world.tick()
    assert select(world, "mighty") == []
    assert not world.has(body, Gifts)


def test_a_new_component_goes_again_whatever_was_given_since():
    world, body, give = receiver()
    give(components={Walk: {"speed": 8}}, seconds=1)
    give(components={Walk: {"air_control": 1}}, seconds=1)
    assert world.get(body, Walk) == Walk(8, air_control=1)
    world.tick(60)
    assert not world.has(body, Walk)


def kinds(world, body):
    return {type(part) for part in world.components(body)} - {Gifts}


def test_what_a_gift_brought_goes_with_it_and_what_was_there_stays():
    world, body, give = receiver(Heading(90))
    give(components={Patrol: {}, Gravity: {}}, seconds=1)
    world.tick(60)
    assert world.components(body) == (Heading(90),)


def test_a_lent_component_stays_while_another_needs_it():
    world, body, give = receiver(Hitbox())
    give(components={Gravity: {}}, seconds=1)
    give(components={Walk: {}}, seconds=2)
    world.tick(60)
    assert kinds(world, body) == {Hitbox, Walk, Velocity, Heading}
    world.tick(60)
    assert world.components(body) == (Hitbox(),)


def test_a_brought_component_takes_gifts_of_its_own():
    world, body, give = receiver(Hitbox())
    give(components={Patrol: {}}, seconds=2)
    give(components={Walk: {"speed": 8}}, seconds=1)
    world.tick(60)
    assert world.get(body, Walk) == Walk()
    give(components={Walk: {"speed": 9}})
    world.tick(60)
    assert (world.get(body, Walk), world.has(body, Patrol)) == (Walk(9), False)


def test_giving_again_restarts_the_time_and_still_ends_at_the_first_value():
    world, body, give = receiver(Walk(4))
    give(tag="quick", components={Walk: {"speed": 8}}, seconds=1)
    world.tick(30)
    give(tag="quick", components={Walk: {"speed": 9}}, seconds=1)
    world.tick(59)
    assert (world.get(body, Walk).speed, select(world, "quick")) == (9, [body])
    world.tick()
    assert (world.get(body, Walk).speed, select(world, "quick")) == (4, [])


def test_gifts_of_different_fields_each_keep_their_own_time():
    world, body, give = receiver(Walk(4))
    give(components={Walk: {"speed": 8}}, seconds=1)
    give(components={Walk: {"air_control": 1}}, seconds=2)
    world.tick(60)
    assert world.get(body, Walk) == Walk(4, air_control=1)
    world.tick(60)
    assert world.get(body, Walk) == Walk(4)


def test_a_gift_for_good_makes_only_what_it_names_last():
    world, body, give = receiver(Walk(4))
    give(tag="quick", components={Walk: {"speed": 8, "air_control": 0.5}}, seconds=1)
    give(tag="quick", components={Walk: {"air_control": 1}})
    world.tick(60)
    assert (world.get(body, Walk), select(world, "quick")) == (Walk(4, air_control=1), [body])


def test_what_the_entity_had_already_is_not_taken_back():
    world, body, give = receiver(Tags(("mighty",)), Walk(4))
    give(tag="mighty", components={Walk: {}}, seconds=1)
    world.tick(60)
    assert (world.get(body, Tags).names, world.get(body, Walk)) == (("mighty",), Walk(4))


def test_a_frozen_component_is_swapped_and_swapped_back():
    world, body, give = receiver(Hitbox())
    give(components={Hitbox: {"size": (0.5, 0.5, 0.5)}}, seconds=1)
    assert world.get(body, Hitbox).rx == 0.25
    world.tick(60)
    assert world.get(body, Hitbox) == Hitbox()


@pytest.mark.parametrize(("gift", "message"), [({}, "a tag or a component"), ({"components": {Gun: {}}}, '"bullet"')])
def test_an_incomplete_gift_is_refused(gift, message):
    with pytest.raises(ValueError, match=message):
        Give(**gift)


def test_take_takes_one_tag():
    world, body, _ = receiver(Tags(("mighty", "hero")))
    Take("mighty").apply(world, Cause(body))
    assert world.get(body, Tags).names == ("hero",)
