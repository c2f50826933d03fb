"""Games made of rules, on a screen."""

import itertools
import math

from ecs_games.components import Template, TileMap
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.scene import Scene
from ecs_games.testing import make_world
from tests.frontend.games import SIZE, start_session

GAME = """
camera: {view: top}
controls: {tap: mouse.left}
legend: {".": floor, "@": builder}
terrain: floor
"""
TEMPLATES = """
floor: {Tile: {}}
wall: {Tile: {solid: true}}
stone: {Appearance: {shape: box}}
builder:
  Seat: {}
  rules:
    - when: tapped
      do: %s
"""


def start(folder, effects, settings=""):
    (folder / "levels").mkdir()
    (folder / "game.yaml").write_text(GAME + settings)
    (folder / "templates.yaml").write_text(TEMPLATES % effects)
    (folder / "levels" / "field.txt").write_text("@...\n....\n...@\n")
    session = start_session(folder)
    session.round.scene.aim(SIZE)
    return session


def tap_tile(session, cell):
    scene = session.round.scene
    pixels = itertools.product(range(0, SIZE[0], 20), range(0, SIZE[1], 20))
    session.round.tap(*next(pixel for pixel in pixels if pick_tile(scene.world, scene.view, *pixel) == cell))


def test_a_tap_reaches_the_rules_in_real_time(tmp_path):
    session = start(tmp_path, "{set_tile: {at: event.place, to: wall}}")
    tap_tile(session, (2, 1))
    session.update(0.05)
    assert session.round.simulation.world.resource(TileMap).rows == ("@...", "..w.", "...@")


def test_what_a_bot_spawns_has_a_pose_in_the_very_next_frame(tmp_path):
    session = start(tmp_path, "[{spawn: {template: stone, at: event.place}}, end_turn]", "turns: {}")
    scene = session.round.scene
    tap_tile(session, (2, 1))
    for _ in range(30):
        session.update(0.05)
        scene.aim(SIZE)
        assert len(scene.view.stance.feet) == len(scene.view.actors.ids)
    assert [template.name for _, template in scene.world.query(Template)].count("stone") == 2


def test_a_profile_turns_a_model_fully_to_the_side():
    world = make_world("""
        map: "abc"
        legend: {a: face, b: right, c: left}
        templates:
          face: {Heading: {}, Appearance: {shape: box}}
          right: {extends: face, Profile: {}}
          left: {extends: right, Heading: {degrees: 180}}
    """)
    actors = Scene(world).view.actors
    face, right, left = (round(math.degrees(actors.aim[actors.row_of[entity]])) for entity in world.entities())
    assert (0 < face < 90, right, left) == (True, 90, -90)
