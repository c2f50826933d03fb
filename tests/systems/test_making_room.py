import pytest

from tests.systems.movers import course, kinds, start, where

GROW = "{when: {pressed: up}, do: {%s: {Hitbox: {size: [1, 1.5, 1]}}}}"


@pytest.mark.parametrize("effect", ["change", "give"])
def test_a_body_that_grows_under_a_ceiling_comes_out_at_the_nearest_end(effect):
    play = start("...... .####. ...@.. ######", rules=GROW % effect)
    play.run("up")
    assert where(play) == (5.5, 2.25)


def test_with_no_room_on_its_side_of_the_walls_it_is_crushed_and_keeps_its_floor():
    play = start("... ... ### #@# ### ... ...", rules=GROW % "change" + ", {when: crushed, do: {add: {n: 1}}}")
    assert kinds(play.run("up wait*30")).count("crushed") == play.state()["counters"]["n"] == 1
    assert where(play) == (1.5, 3.25)


def test_a_body_that_is_walled_in_comes_out_at_the_nearest_side():
    play = start("... #@# ###", rules="{when: {pressed: up}, do: {set_tile: {at: self, to: common/wall}}}")
    play.run("up")
    assert where(play) == (1.5, 0.5)


def test_a_platform_that_appears_puts_a_body_aside():
    play = start(
        "... .@. ###",
        thing="Platform: {}, Hitbox: {size: [3, 0.4, 1]}",
        rules="{when: {pressed: up}, do: {spawn: {template: thing, at: self}}}",
    )
    play.run("up")
    assert where(play) == (1.5, 0.8)


def test_a_solid_laid_on_a_bodys_own_tile_lets_it_walk_out():
    play = start(
        "@.. ###",
        thing="Solid: {}",
        rules="{when: {pressed: up}, do: [{spawn: {template: thing, at: self}}, {move: self}]}",
    )
    play.run("up")
    assert where(play) == (0.5, 0.5)
    play.run("right*15 left*15")
    assert where(play) == (1.5, 0.5)


@pytest.mark.parametrize(
    ("hero", "effect"), [(", Wrap: {}", "change: {Wrap: {x: false}}"), ("", "give: {Wrap: {}, seconds: 0.05}")]
)
def test_a_body_that_stops_wrapping_astride_the_edge_is_put_within_it(hero, effect):
    when = "{released: right}" if hero else "{pressed: right}"
    play = start("..@", "Walk: {speed: 6}, Hitbox: {}" + hero, rules=f"{{when: {when}, do: {{{effect}}}}}")
    assert max(course(play, "right*3 wait*5"))[0] > 2.5
    assert where(play) == (2.5, 0.5)
