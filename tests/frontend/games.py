"""A small game for the front end's tests, which does not change when the shipped ones do."""

import shutil

from ecs_games.frontend.keeping import Keeper
from ecs_games.frontend.session import Opening, Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.machine import ROOT

SIZE = (480, 360)
_FILES = {
    "game.yaml": """
        title: Corridor
        help: Reach the flag.
        include: [common]
        window: [480, 360]
        levels: [first, second]
        controls:
          left: [LEFT, pad.left]
          right: [RIGHT, pad.right]
          p2.left: A
          p2.right: D
        legend: {"#": common/wall, ".": air, P: hero, F: flag, T: trap}
        terrain: air
        scenery: {sky: ["#00ff00"]}
        music: tune.wav
        difficulties:
          easy: {hero.Walk.speed: 2}
          normal: {}
        rules:
          - when: {touched: [hero, flag]}
            do: [{sound: common/win.wav}, win]
          - when: {touched: [hero, trap]}
            do: [lose]
    """,
    "templates.yaml": """
        air: {Tile: {}}
        hero: {Seat: {}, Hitbox: {}, Walk: {speed: 4}, Gravity: {}, Appearance: {color: "#ff0000", glow: 1}}
        flag: {Hitbox: {}, Appearance: {color: yellow}}
        trap: {Hitbox: {}, Appearance: {color: black}}
    """,
    "levels/first.yaml": 'map: ["...........", "T...P...F..", "###########"]',
    "levels/second.yaml": 'map: ["...........", "..P...P...F", "###########"]',
    "open.yaml": 'map: ["............", ".....P......", "############"]',
}


def write_game(folder):
    """Its levels are `first` and `second`, which has two seats. `open.yaml` is one that never ends."""
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace("\n        ", "\n").rstrip() + "\n", "utf-8")
    (folder / "sounds").mkdir()
    shutil.copy(ROOT / "content/common/sounds/pickup.wav", folder / "sounds/tune.wav")
    return folder


def start_session(game, **choice):
    return Session(LoadedGame(game), Choice(**{"seed": 1} | choice), "en")


def make_whole(game):
    """Three levels that unlock, from a title screen to a finale. Holding right wins each, with 5 more points."""
    (game / "levels/second.yaml").write_text('map: ["......", ".P..F.", "######"]')
    (game / "levels/third.yaml").write_text('title: The last\nmap: ["......", ".P.F..", "######"]')
    shutil.copy(game / "sounds/tune.wav", game / "sounds/title.wav")
    text = (game / "game.yaml").read_text().replace("win]", "{add: {score: 5}}, win]")
    whole = """
counters: {score: 0}
keep: [score]
unlock: true
best: {score: most, time: least}
title_screen: {text: A long walk, music: title.wav}
finale: {pages: ["You have {score} points.", The end], music: title.wav}
"""
    (game / "game.yaml").write_text(text + whole)
    return game


def open_saved(game, store, opening=Opening.USUAL, lang="en", **choice):
    """As `run` opens it."""
    loaded = LoadedGame(game)
    return Session(loaded, Choice(**choice), lang, keeper=Keeper(loaded, store), opening=opening)
