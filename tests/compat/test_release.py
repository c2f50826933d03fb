"""Holds today's code to the release 2a3617b. An expected value changes only if it was a wrong result."""

import json
import shutil
from pathlib import Path

import pytest

from tests.compat import observe
from tests.machine import python
from tests.slow import slow_rows_after, slow_unless

RELEASE = Path(__file__).parent / "2a3617b"
COURSES = observe.courses(RELEASE)


def expected(name):
    return json.loads((RELEASE / "expected" / f"{name.replace(' ', '-')}.json").read_text("utf-8"))


def breaks(promised, actual, path=""):
    """Where `actual` differs. Its mappings may have gained keys."""
    if isinstance(promised, dict) and isinstance(actual, dict):
        return [
            found
            for key, item in promised.items()
            for found in (breaks(item, actual[key], f"{path}/{key}") if key in actual else [f"{path}/{key} is gone"])
        ]
    if isinstance(promised, list) and isinstance(actual, list) and len(promised) == len(actual):
        pairs = enumerate(zip(promised, actual, strict=True))
        return [found for index, pair in pairs for found in breaks(*pair, f"{path}/{index}")]
    if isinstance(promised, float) and actual == pytest.approx(promised, abs=1e-6):
        return []  # the release let the platform's maths library decide the last digits of an angle
    return [] if promised == actual else [f"{path}: {actual!r:.200}, where it was {promised!r:.200}"]


@pytest.mark.parametrize("kind", ["interface", "commands", "shipped_names", "mazes"])
def test_all_that_was_there_is_still_there(kind):
    assert breaks(expected(kind), getattr(observe, kind)()) == []


def test_content_can_name_all_that_it_could():
    assert breaks(expected("registry")["names"], observe.registry()["names"]) == []


def test_the_systems_keep_their_names_mechanics_phases_and_order():
    promised = expected("registry")["systems"]
    assert [system for system in observe.registry()["systems"] if system in promised] == promised


@pytest.mark.parametrize(
    "name", slow_unless(COURSES, lambda name: "recording" not in name or name.endswith("recording 2"))
)
def test_a_recording_passes_through_the_same_states(name):
    stops = COURSES[name]()
    # Later releases may add kinds of event. The user's plug-in has one of its own.
    released = {*expected("registry")["names"]["events"], *(["rang"] if name.startswith("mine") else [])}
    for stop in stops:
        stop["events"] = [event for event in stop["events"] if event["type"] in released]
    assert breaks(expected(name), stops)[:10] == []


def test_every_released_level_has_a_recording():
    for game in observe.GAMES:
        recorded = {scenario["level"] for scenario in observe.scenarios_in(RELEASE / "recordings" / f"{game}.yaml")}
        assert recorded == set(expected("shipped_names")[game]["levels"])


@pytest.mark.parametrize("game", slow_unless(observe.GAMES, lambda game: game not in ("ladders", "outbreak")))
def test_stored_scenarios_still_pass(game):
    status, output = observe.call("test", game, *sorted((RELEASE / "scenarios" / game).iterdir()))
    assert status == 0, output


@pytest.mark.slow
@pytest.mark.parametrize("game", observe.GAMES)
def test_the_command_reads_stored_recordings(game):
    status, output = observe.call("test", game, RELEASE / "recordings" / f"{game}.yaml")
    assert status == 0, output


@pytest.mark.parametrize(
    ("game", "plugin"),
    slow_rows_after(
        2, [("manual/garden", "manual/belts.py"), ("manual/yard", "manual/bombs.py"), ("mine", "mine/names.py")]
    ),
)
def test_a_users_game_has_no_mistakes(game, plugin):
    assert observe.call("check", RELEASE / game, "--plugin", RELEASE / plugin)[0] == 0


@pytest.mark.slow
def test_the_manuals_plugins_pass_their_own_tests(tmp_path):
    shutil.copytree(RELEASE / "manual", tmp_path, dirs_exist_ok=True)
    done = python("-m", "pytest", "-q", cwd=tmp_path)
    assert "10 passed" in done.stdout, done.stdout + done.stderr
