import itertools

import numpy as np
import pytest
from PIL import Image

import ecs_games
from ecs_games.components.appearance import Appearance
from ecs_games.ecs import DT
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.loading.folder import shipped_games
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.space import rgb
from tests.helpers import shipped
from tests.machine import python
from tests.runtime.plays import wander
from tests.slow import starters_slow
from tests.systems.rendering.scenes import SIZE, Show, players_at

BLACK_SKY = "scenery: {sky: [black], backdrop: null}\n"


def changed(first, second):
    return np.abs(first - second).max(axis=2) > 30


def test_each_of_the_six_tiles_looks_different(renderer):
    looks = {}
    for tile in ".#H_UX":
        show = Show(["...", f".{tile}.", "..."], "entities: []")
        (left, top), (right, bottom) = show.pixel(1, 1), show.pixel(2, 2)
        looks[tile] = show.picture(renderer)[top:bottom, left:right]
    for first, second in itertools.combinations(looks, 2):
        assert changed(looks[first], looks[second]).mean() > 0.15, (first, second)


def test_each_seat_is_drawn_in_its_own_colour(renderer):
    show = Show(["....", "####"], players_at(*[(column, 0) for column in range(4)]) + BLACK_SKY)
    picture = show.picture(renderer)
    palette = np.array([rgb(color) for color in show.world.query(Appearance)[0][1].seat_colors])
    palette /= np.linalg.norm(palette, axis=1, keepdims=True)
    for seat in range(4):
        (left, top), (right, bottom) = show.pixel(seat + 0.1, 0), show.pixel(seat + 0.9, 0.5)
        head = picture[top:bottom, left:right].reshape(-1, 3)
        vivid = head[np.ptp(head, axis=1) > 70]
        assert np.bincount((vivid @ palette.T).argmax(axis=1)).argmax() == seat


def test_a_character_moves_its_limbs_as_it_walks(renderer):
    show = Show(["...", "###"], players_at((1, 0)))
    show.run("right", 10)
    before = show.picture(renderer)
    show.view.actors.stride += np.pi
    assert changed(before, show.picture(renderer)).sum() > 30


def test_sparks_show(renderer):
    show = Show(["...#", "####"], players_at((0, 0)) + BLACK_SKY)
    left = show.pixel(2, 0)[0]
    before = show.picture(renderer)[:, left:]
    show.run("fire")
    assert any("impact" in show.run("wait") for _ in range(120))
    show.run("wait", 5)
    assert changed(before, show.picture(renderer)[:, left:]).sum() > 30
    show.run("wait", 60)
    assert not changed(before, show.picture(renderer)[:, left:]).any()


@pytest.mark.parametrize(
    "template",
    [
        "{Appearance: {image: mine.png}}",
        "{Appearance: {image: mine.png, shape: box}}",
        "{Appearance: {image: mine.png}, Tile: {solid: true}}",
    ],
    ids=["sprite", "shape", "terrain"],
)
@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_an_authors_own_png_shows_the_right_way_round(renderer, tmp_path, template, mode):
    quarters = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (0, 0, 0)]], "u1")
    for folder in ("images", "levels"):
        (tmp_path / folder).mkdir()
    Image.fromarray(quarters).resize((30, 30), Image.Resampling.NEAREST).convert(mode).save(
        tmp_path / "images/mine.png"
    )
    (tmp_path / "game.yaml").write_text('legend: {".": air, M: mine}\nterrain: air')
    (tmp_path / "templates.yaml").write_text(f"air: {{Tile: {{}}}}\nmine: {template}")
    (tmp_path / "levels/one.yaml").write_text("map: [M]")
    show = Show(["...", ".M.", "..."], game=tmp_path)
    picture = show.picture(renderer)
    for channel, place in enumerate([(1.25, 1.35), (1.75, 1.35), (1.25, 1.85)]):
        x, y = show.pixel(*place)
        assert (picture[y, x] > 80).tolist() == [index == channel for index in range(3)]


def everything_in(world):
    """As text, so that a component that is changed in place shows too."""
    return {entity: repr(world.components(entity)) for entity in [WORLD_ENTITY, *world.entities()]}


SCRIPTS = {
    "blob-wars": "tap:a8 b7 tap:b7 b7d5",
    "coins": "right*20 down*20",
    "crates": "right up undo",
    "ladders": "right+fire*20 up*20",
    "maze": "forward*40 turn:90 jump*10",
    "outbreak": "right*20 left*20",
}


@pytest.mark.parametrize("game", starters_slow(shipped_games()))
def test_drawing_never_changes_the_world(game):
    play, composer = shipped(game).start(seed=3), Composer()
    before = everything_in(play.world)
    scene = Scene(play.world)
    scene.view.shows_hitboxes = True
    assert everything_in(play.world) == before
    for number, step in enumerate(SCRIPTS[game].split() if game in SCRIPTS else [None] * 4):
        play.run(step) if step else wander(play, 1, seed=number)
        before, events = everything_in(play.world), play.world.events()
        scene.take_tick()
        scene.advance(0.3, 0.5)
        composer.compose(scene, lay_out_hud(scene, "en", SIZE), SIZE)
        pick_tile(play.world, scene.view, 160, 120)
        assert everything_in(play.world) == before
        assert play.world.events() == events


@pytest.mark.slow
def test_a_fight_that_is_drawn_goes_as_one_that_is_not(renderer):
    game = ecs_games.load("ladders")
    drawn, unseen = (game.start(seed=3, players=0, difficulty="hard") for _ in range(2))
    scene, seen = Scene(drawn.world), set()
    for tick in range(600):
        events = drawn.run("wait")
        assert events == unseen.run("wait")
        seen |= {event["type"] for event in events}
        scene.take_tick()
        scene.advance(DT, 0.5)
        if tick % 100 == 0:
            renderer.picture(scene, lay_out_hud(scene, "en", SIZE), SIZE)
    assert {"fired", "hurt"} <= seen
    assert drawn.state() == unseen.state()


def test_a_headless_run_loads_neither_pyglet_nor_moderngl():
    code = """
import sys
import ecs_games, ecs_games.cli

ecs_games.load("ladders").start(seed=1).run("right+fire*30")
try:
    ecs_games.cli.main(["sim", "ladders", "--ticks", "30"])
finally:
    print("loaded:", [name for name in ("esper", "pyglet", "moderngl") if name in sys.modules])
"""
    done = python("-c", code)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "loaded: ['esper']")
