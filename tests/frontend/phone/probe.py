"""A plug-in through which tests see into a server: it writes a file for each game whenever it lays out a frame."""

import contextlib
import itertools
import json
import os
from pathlib import Path

from ecs_games.algorithms.squares import square_name
from ecs_games.components.input import Input
from ecs_games.components.terrain import TileMap
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.session import Session

_games = itertools.count(1)
_overlays = {Session: Session.overlay, Guest: Guest.overlay}


def _tiles(session, size):
    view, grid = session.round.scene.view, session.round.simulation.world.resource(TileMap).grid
    cells = (
        itertools.product(range(grid.width), range(grid.height)) if "tap" in session.round.simulation.actions else ()
    )
    return {
        square_name((x, y), grid.height): _share(*view.lens.project(view.space.to_scene((x + 0.5, y + 0.5, 0))), size)
        for x, y in cells
    }


def _share(x, y, size):
    return [float(x) / size[0], float(y) / size[1]]


def _reporting_overlay(session, size):
    placed, simulation = _overlays[type(session)](session, size), session.round.simulation
    if not hasattr(session, "probed"):
        session.probed = (next(_games), itertools.count(1))
    my_turn = session.round.scene.view.turn_based and not simulation.bot_to_move
    report = {
        "frame": next(session.probed[1]),
        "size": size,
        "paused": session.paused,
        "reserved": session.reserved,
        "spots": _tiles(session, size)
        | {i.command: _share(i.x + i.width / 2, i.y + i.height / 2, size) for i in placed if i.command},
        "moves": simulation.moves() if my_turn else [],
        "seat": session.round.scene.view.seat,
        "people": simulation.world.resource(Input).people,
        "state": simulation.state(session.lang),
    }
    path = Path(os.environ["ECS_GAMES_PROBE"]) / f"{session.probed[0]}.json"
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(report), "utf-8")
    while draft.exists():
        with contextlib.suppress(PermissionError):  # Windows refuses while the test is reading the old file
            draft.replace(path)
    return placed


def register(registry):
    Session.overlay = Guest.overlay = _reporting_overlay
