import pytest

from tests.systems.movers import WALKER, course, start, where


@pytest.mark.parametrize("legs", ["Walk: {speed: 6}, Hitbox: {}", "Step: {rate: 6}"])
@pytest.mark.parametrize(
    ("way", "end"), [("left", (2.5, 1.5)), ("right", (0.5, 1.5)), ("up", (1.5, 2.5)), ("down", (1.5, 0.5))]
)
def test_it_leaves_at_one_edge_and_enters_at_the_other(legs, way, end):
    places = course(start("... .@. ...", legs + ", Wrap: {}", view="top"), f"{way}*20")
    assert places[-1] == end
    assert all(0 <= x <= 3 and 0 <= y <= 3 for x, y in places)


@pytest.mark.parametrize("legs", ["Walk: {}, Hitbox: {}", "Step: {}"])
@pytest.mark.parametrize(("rows", "wrap"), [("#.@", ""), ("o.@", ""), ("..@", "x: false")])
def test_a_wall_on_the_far_side_stops_it(legs, rows, wrap):
    assert set(course(start(rows, f"{legs}, Wrap: {{{wrap}}}", "Solid: {}", view="top"), "right*20")) == {(2.5, 0.5)}


def test_a_walker_keeps_its_floor_across_the_edge_and_falls_in_from_the_top():
    play = start("..... ##.#. ....@ #.###", WALKER + ", Wrap: {}")
    assert {y for _, y in course(play, "right*19")} == {2.5}
    play.run("right wait*60")
    assert where(play) == (1.5, 0.5)


@pytest.mark.parametrize("mind", ["Patrol: {chase: hero}", "Patrol: {target: hero}", "Bot: {seek: hero}"])
@pytest.mark.parametrize("legs", ["Walk: {}, Hitbox: {}", "Step: {}"])
def test_a_pursuer_takes_the_tunnel(mind, legs):
    play = start(
        ".o.#@.",
        thing=f"{mind}, {legs}, Wrap: {{y: false}}",
        rules="{when: {touched: [hero, thing]}, do: win}",
        view="top",
    )
    play.run("wait*50")
    assert play.state()["outcome"] == "win"


def test_a_bullet_wraps():
    play = start("@.o. ....", thing="Bullet: {speed: 6}, Hitbox: {size: 0.2}, Wrap: {}")
    assert course(play, "wait*30", "thing")[-1] == (1.5, 0.5)
