"""A plug-in through which `tests.machine.Window` sees into a running game: it writes a file for each frame."""

import itertools
import json
import os
from pathlib import Path

from ecs_games.frontend.session import Session

_frames = itertools.count(1)
_overlay = Session.overlay


def _reporting_overlay(session, size):
    placed = _overlay(session, size)
    report = {
        "frame": next(_frames),
        "size": size,
        "paused": session.paused,
        "muted": session.muted,
        "error": session.error,
        "level": str(session.round.choice.level),
        "buttons": {item.command: (item.x, item.y, item.width, item.height) for item in placed if item.command},
        "state": session.round.simulation.state(session.lang),
    }
    path = Path(os.environ["ECS_GAMES_PROBE"])
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(report), "utf-8")
    draft.replace(path)
    return placed


def register(registry):
    Session.overlay = _reporting_overlay
