from ecs_games import World
from ecs_games.components import Cause, Died, Hurt, Messages, Notice
from ecs_games.systems import clear_old_message, cue_messages
from ecs_games.systems.messages import Message


def test_a_message_shows_for_its_time():
    world = World([clear_old_message])
    Message("Run!", seconds=1).apply(world, Cause())
    world.tick(60)
    assert world.resource(Notice).text == "Run!"
    world.tick()
    assert world.resource(Notice).text is None


def test_a_new_message_replaces_the_last_and_its_time():
    world = World([clear_old_message])
    Message("Run!", seconds=1).apply(world, Cause())
    Message("Hide!", seconds=2).apply(world, Cause())
    world.tick(120)
    assert world.resource(Notice).text == "Hide!"


def test_an_entity_speaks_for_the_events_that_it_lists():
    world = World([cue_messages])
    body = world.spawn(Messages({"died": "Farewell"}))
    for event, text in [(Hurt(body, 1), None), (Died(body), "Farewell")]:
        world.emit(event)
        world.tick()
        assert world.resource(Notice).text == text
