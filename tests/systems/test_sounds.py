from ecs_games import World
from ecs_games.components import Cause, Died, Hurt, Sound, Sounds, Start
from ecs_games.systems import cue_sounds
from ecs_games.systems.sounds import PlaySound


def test_an_entity_sounds_once_a_tick_for_the_events_that_it_lists():
    world = World([cue_sounds])
    loud, quiet = world.spawn(Sounds({"hurt": "ouch.wav"})), world.spawn()
    for event in (Start(), Hurt(loud, 1), Hurt(loud, 2), Died(loud), Hurt(quiet, 1)):
        world.emit(event)
    world.tick()
    assert world.events(Sound) == [Sound("ouch.wav", loud)]


def test_the_other_of_an_event_does_not_sound():
    world = World([cue_sounds])
    world.emit(Hurt(world.spawn(), 1, other=world.spawn(Sounds({"hurt": "ouch.wav"}))))
    world.tick()
    assert world.events(Sound) == []


def test_the_sound_effect_names_its_file():
    world = World()
    PlaySound("bell.wav").apply(world, Cause())
    assert world.events() == [Sound("bell.wav")]
