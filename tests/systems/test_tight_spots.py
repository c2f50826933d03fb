"""Bodies that grow on a floor, or only just fit where they are going."""

import pytest

from ecs_games.components import Position, Seat
from tests.helpers import shipped
from tests.systems.properties.trials import yard

HERO = "hero: {Seat: {}, Walk: {air_control: 1}, Gravity: {}, Hitbox: {size: 0.9}}"


def end_of(game, tmp_path, level, script):
    (path := tmp_path / "level.yaml").write_text(level)
    play = game.start(path, seed=0)
    play.run(script)
    *_, (_, _, at) = play.world.query(Seat, Position)
    return at.x, at.y


@pytest.mark.parametrize(
    "effect",
    [
        "{become: big_hero}",
        "{change: {Hitbox: {size: [0.9, 1.4, 1]}}}",
        "{spawn: {template: big_hero, at: self}}",
        "{spawn: {template: big_hero, at: [3, 1]}}",
    ],
)
def test_a_body_that_grows_or_is_made_tall_keeps_its_feet_on_the_floor(tmp_path, effect):
    level = f"""
        camera: {{view: side}}
        templates:
          {HERO}
          big_hero: {{extends: hero, Hitbox: {{size: [0.9, 1.4, 1]}}}}
          mushroom: {{Hitbox: {{}}}}
        legend: {{P: hero, m: mushroom}}
        map: ["........", ".P.m....", "########", "........", "........", "########"]
        rules: [{{when: {{touched: [hero, mushroom]}}, do: [{{remove: other}}, {effect}]}}]
    """
    assert end_of(yard(), tmp_path, level, "right*30 wait*90")[1] == pytest.approx(1.3)


def test_a_body_of_one_tile_jumps_into_an_opening_of_one_tile(tmp_path):
    level = f"""
        camera: {{view: side}}
        templates: {{{HERO}}}
        map: ["..###", "..###", "..###", ".....", "..###", "#####"]
        entities: [{{template: hero, at: [1, 4], Hitbox: {{size: 1}}, Jump: {{height: 1.3}}}}]
    """
    assert end_of(yard(), tmp_path, level, "wait*15 right+jump right*90") == pytest.approx((4.5, 3.5))


@pytest.mark.parametrize("downward", [True, False])
def test_a_player_who_holds_two_ways_turns_into_a_side_corridor(tmp_path, downward):
    rows = ["########", "#P....o#", "###.####", "###.####", "########"]
    rows = rows if downward else ["".join(column) for column in zip(*rows, strict=True)]
    x, y = end_of(shipped("coins"), tmp_path, f"map: {rows}", "right+down*120")
    assert (int(x), int(y)) == (3, 3)
