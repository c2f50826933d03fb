"""Starts shipped games on maps whose rows are separated by white space."""

import json
import tempfile
from pathlib import Path

from tests.helpers import of_type, shipped


def write_level(folder, rows, **rest):
    path = Path(folder) / "level.yaml"
    path.write_text(json.dumps({"map": rows.split(), **rest}))
    return path


def start(game, rows, level=None, **options):
    with tempfile.TemporaryDirectory() as folder:
        return shipped(game).start(write_level(folder, rows, **level or {}), **{"seed": 0} | options)


def blobs(rows, players=2, **options):
    return start("blob-wars", rows, players=players, **options)


def maze(rows, **options):
    return start("maze", rows, **options)


def named(state, template):
    return [entity for entity in state["entities"] if entity["template"] == template]


def tile(entity):
    return int(entity["Position"]["x"]), int(entity["Position"]["y"])


def board(state):
    """The blobs on their map, as `blobs` takes it."""
    marks = {tile(blob): team[0].upper() for team in ("red", "blue") for blob in named(state, f"{team}_blob")}
    return " ".join(
        "".join(marks.get((x, y), "-" if char == "-" else ".") for x, char in enumerate(row))
        for y, row in enumerate(state["map"])
    )


def sounds(events):
    return [event["name"] for event in of_type(events, "sound")]
