"""A small game for the front end's tests, which does not change when the shipped ones do."""

import shutil

from ecs_games.frontend.session import Session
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
