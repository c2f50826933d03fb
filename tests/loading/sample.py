"""A small game to spoil, and ways to see what is said about it."""

import os
import re
from pathlib import Path

import ecs_games
from ecs_games.authoring.checking import check_game

GAME = """\
include: [common]
camera: {view: top}
terrain: common/floor
legend: {"#": common/wall, ".": common/floor, P: hero, o: coin}
counters: {score: 0}
hud: [{text: "Score: {score}"}]
rules:
  - when: {touched: [hero, coin]}
    do: [{remove: other}, {add: {score: 10}}]
"""
TEMPLATES = """\
hero:
  Seat: {}
  Walk: {speed: 5}
  Hitbox: {size: 0.7}
coin:
  Hitbox: {size: 0.4}
"""
LEVEL = """\
map: |
  #####
  #P.o#
  #####
"""
ROWS = ["#####", "#P.o#", "#####"]


def write_game(folder: Path, files=None, *, game=GAME, templates=TEMPLATES, level=LEVEL) -> Path:
    """A file that is None is left out."""
    folder = folder / "hunt"
    for name, content in (
        {"game.yaml": game, "templates.yaml": templates, "levels/a.yaml": level} | (files or {})
    ).items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def problems_of(folder: Path) -> list[str]:
    """All that `check` says, with paths from the game's folder, and with `/` in those on every system."""
    inside = re.compile(re.escape(f"{folder}{os.sep}") + r"([^\s:]*)")
    return [
        inside.sub(lambda path: path[1].replace(os.sep, "/"), str(problem)) for problem in check_game(folder, ())[0]
    ]


def problems(folder: Path, files=None, **texts) -> list[str]:
    return problems_of(write_game(folder, files, **texts))


def state(folder: Path, files=None, **texts) -> dict:
    return ecs_games.load(write_game(folder, files, **texts)).start(seed=0).state()


def hero(folder: Path, files=None, **texts) -> dict:
    return state(folder, files, **texts)["entities"][0]


def assert_only(found: list[str], place: str, *words: str) -> None:
    """There is one problem, at this place, and it says these things."""
    assert len(found) == 1, "\n".join(found)
    assert found[0].startswith(place), found[0]
    assert all(word in found[0] for word in words), found[0]


def places(found: list[str]) -> list[str]:
    return [problem.partition(": ")[0] for problem in found]
