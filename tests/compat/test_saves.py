"""Saves that earlier versions wrote. Each file holds a save, a script to go on with, and the state to reach."""

import json
from pathlib import Path

import pytest

from tests.helpers import shipped

STORED = sorted((Path(__file__).parent / "saves").glob("format-*/*.json"))


def test_every_first_game_has_a_stored_save():
    assert {path.stem for path in STORED} >= {"blob-wars", "coins", "crates", "ladders", "maze", "outbreak"}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_save_resumes_and_reaches_its_state(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    play = shipped(path.stem).resume(stored["save"])
    play.run(stored["script"])
    state = play.state()
    # Not the digest or the whole state: later releases may add fields, and change looks.
    entities = [[entity["id"], entity["template"], entity.get("Position")] for entity in state["entities"]]
    assert {key: state[key] for key in ("tick", "outcome", "counters")} | {"entities": entities} == stored["state"]
