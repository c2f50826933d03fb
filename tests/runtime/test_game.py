import pytest

import ecs_games
from ecs_games.components import Seat
from ecs_games.testing import make_play


def test_a_snapshot_carries_its_seed_and_players_into_another_play():
    game = ecs_games.load("blob-wars")
    first, second = game.start(seed=3, difficulty="easy"), game.start(seed=4, difficulty="easy", players=2)
    second.restore(first.snapshot())
    assert second.run("b8 a7 g1") == first.run("b8 a7 g1")
    assert second.state() == first.state()


def test_restoring_anything_else_is_refused_and_changes_nothing():
    play = ecs_games.load("crates").start(seed=1)
    before = play.state()
    for wrong in (before, play.world.snapshot(), ecs_games.load("coins").start().snapshot()):
        with pytest.raises(TypeError, match="snapshot"):
            play.restore(wrong)
    assert play.state() == before


@pytest.mark.parametrize("seed", ["a", 1.5])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(TypeError, match="integer"):
        ecs_games.load("crates").start(seed=seed)


@pytest.mark.parametrize("effect", ["become: {target: other, template: hero}", "give: {to: other, Seat: {}}"])
def test_a_seat_gained_in_mid_play_takes_the_next_number(effect):
    play = make_play(
        f"""
        map: [.]
        templates: {{hero: {{Seat: {{}}, Hitbox: {{}}}}, egg: {{Hitbox: {{}}}}}}
        entities: [{{template: hero, at: [0, 0]}}, {{template: egg, at: [0, 0]}}]
        rules: [{{when: {{touched: [hero, egg]}}, do: {{{effect}}}}}]
        """
    )
    play.run("wait")
    assert [seat.number for _, seat in play.world.query(Seat)] == [1, 2]


def test_a_fall_is_measured_from_where_the_feet_left_and_not_from_the_top_of_a_jump():
    play = make_play(
        """
        map: [., ., ., ., "#"]
        templates: {hero: {Seat: {}, Hitbox: {}, Gravity: {}, Jump: {height: 2}, Health: {}, FallDamage: {}}}
        entities: [{template: hero, at: [0, 3]}]
        """
    )
    events = [event for event in play.run("jump wait*90") if event["type"] not in ("start", "jumped")]
    assert [(event["type"], event["height"]) for event in events] == [("landed", 0)]


def test_a_system_takes_the_phase_of_its_neighbour():
    def after_contacts(world): ...

    game = ecs_games.load("coins", [lambda registry: registry.system(after_contacts, after="find_contacts")])
    names = [system.name for system in game._game.systems]
    assert names[names.index("find_contacts") + 1] == "after_contacts"
