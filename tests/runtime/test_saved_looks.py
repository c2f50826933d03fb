"""The fields of a look that cut and play a sheet, as they are set from outside and saved."""

import json

import ecs_games
from ecs_games.components.appearance import Animation, Appearance, Edges
from ecs_games.components.input import Seat
from ecs_games.components.terrain import TileMap
from tests.systems.rendering.art import make_game

CHANGE = "{image: spaced.png, margin: 2, spacing: 1, cell: 3, animations: {idle: [1, 2]}, layer: front, rotates: true}"
LEVEL = f"""
map: '#@o'
rules:
  - when: start
    do:
      - change: {{target: hero, Appearance: {CHANGE}}}
      - animate: {{name: idle, target: hero}}
"""


def game_in(folder):
    (make_game(folder) / "levels").mkdir()
    (folder / "levels/a.yaml").write_text(LEVEL)
    return ecs_games.load(folder)


def test_a_look_that_a_rule_has_changed_comes_back_from_a_save(tmp_path):
    game = game_in(tmp_path)
    resumed = game.resume(json.loads(json.dumps(game.start().save())))
    look = resumed.world.query(Seat, Appearance)[0][2]
    assert (look.image, look.margin, look.spacing, look.cell, look.layer) == ("spaced.png", 2, 1, 3, "front")
    assert look.animations == {"idle": Animation((1, 2))}


def test_overrides_of_a_look_apply_and_are_saved(tmp_path):
    game = game_in(tmp_path)
    overrides = {"thing.Appearance.frame": [8, 16], "thing.Appearance.animations": {"idle": {"cells": 2, "fps": 3}}}
    overrides |= {"wall.Appearance.edges": {"inner": 3, "joins": "thing"}, "wall.Appearance.variants": [7, 8]}
    play = game.resume(json.loads(json.dumps(game.start(overrides=overrides).save())))
    thing = play.world.query(Appearance)[-1][1]
    assert (thing.frame, thing.animations) == ((8, 16), {"idle": Animation((2,), 3)})
    wall = play.world.resource(TileMap).tiles["#"][Appearance]
    assert (wall.edges, wall.variants) == (Edges(3, joins=("thing",)), (7, 8))
