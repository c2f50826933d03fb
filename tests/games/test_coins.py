import shutil
from pathlib import Path

import pytest

import ecs_games
import ecs_games.content
from tests.helpers import of_type, shipped

GAME = """
title: Coin hunt
include: [common]
camera: {view: top}
controls: {up: [UP, W], down: [DOWN, S], left: [LEFT, A], right: [RIGHT, D]}
terrain: common/floor            # under every drawn entity
legend: {"#": common/wall, ".": common/floor, P: hero, o: coin, "*": star, G: ghost, _: plate, "=": gate}
counters: {score: 0}
timers: {clock: 60}
hud:
  - {text: "Score: {score}   Time: {clock}", at: top}
rules:
  - when: {touched: [hero, coin]}
    do: [{remove: other}, {add: {score: 10}}, {sound: common/pickup.wav}]
  - when: {touched: [hero, star]}
    do: [{remove: other}, {give: {to: self, tag: mighty, seconds: 5}}]
  - when: {touched: [mighty, ghost]}
    do: [{remove: other}, {add: {score: 50}}]
  - when: {touched: [hero, ghost]}   # not reached if the rule above removed the ghost
    do: [lose]
  - when: {touched: [hero, plate]}
    do: [{open: gate}]
  - when: {timer_ended: clock}
    do: [lose]
  - if: {none: coin}
    do: [win]
"""
TEMPLATES = """
hero:
  Seat: {}
  Walk: {speed: 5}
  Hitbox: {size: [0.7, 0.7, 0.7]}
  Appearance: {shape: sphere, color: gold, eyes: true}
ghost:
  Patrol: {chase: hero, flee: mighty, sight: 5}
  Walk: {speed: 3}
  Hitbox: {size: [0.7, 0.7, 0.7]}
  Appearance: {image: ghost.png}
coin:
  Hitbox: {size: [0.4, 0.4, 0.4]}
  Appearance: {shape: disc, color: yellow, spin: 180}
star:
  extends: coin
  Appearance: {color: white}
plate:
  Hitbox: {}
  Appearance: {shape: slab, color: gray}
gate:
  Door: {}                       # no key: only a rule opens it
  Appearance: {shape: box, color: brown}
"""
LEVEL = """
map: |
  #########
  #P_*=G.o#
  #########
"""


@pytest.fixture(scope="module")
def plain_game(tmp_path_factory):
    """The whole game as an author would first write it."""
    folder = tmp_path_factory.mktemp("hunt")
    for name, text in (("game.yaml", GAME), ("templates.yaml", TEMPLATES), ("levels/first.yaml", LEVEL)):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    shutil.copytree(Path(ecs_games.content.__file__).parent / "coins" / "images", folder / "images")
    return ecs_games.load(folder)


def test_a_game_of_one_page_plays_to_a_win(plain_game):
    play = plain_game.start(seed=0)
    assert of_type(play.run("right*120"), "opened")
    state = play.state()
    assert (state["outcome"], state["counters"]) == ("win", {"score": 60})
    assert "Score: 60   Time: 59" in state["hud"]


def test_a_game_of_one_page_is_lost_on_time(plain_game):
    play = plain_game.start(seed=0)
    play.run("wait*4000")
    assert (play.state()["outcome"], play.state()["tick"]) == ("loss", 3600)


@pytest.mark.parametrize("level", shipped("coins").levels)
def test_no_ghost_catches_the_hero_in_the_first_two_seconds(level):
    for seed in range(5):
        play = shipped("coins").start(level, seed=seed)
        play.run("wait*120")
        assert play.state()["outcome"] is None
