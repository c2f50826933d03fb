"""Plug-ins from end to end. tests/test_docs.py runs the manual's effect, generator, action and moves."""

import json
import os
import shutil
import sys

import pytest
from jsonschema import Draft7Validator

import ecs_games
from ecs_games.authoring.explain import explain
from ecs_games.authoring.schema import build_schema
from ecs_games.loading.plugins import build_registry
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.testing import make_play
from tests.loading.sample import write_game
from tests.machine import python

TOURS = '''\
from __future__ import annotations

import enum
from dataclasses import dataclass, field

from ecs_games import Internal

class Way(enum.Enum):
    EAST = "east"
    WEST = "west"

@dataclass(slots=SLOTS)
class Stop:
    name: str
    then: Stop | None = None

@dataclass(slots=SLOTS)
class Tour:
    """Visits stops."""

    way: Way = Way.EAST
    """Which way round."""
    stops: list[Stop] = field(default_factory=list)
    steps: Internal[int] = 0

def visit(world):
    for _, tour in world.query(Tour):
        tour.stops.pop()

def register(registry):
    registry.component(Tour)
    registry.system(visit, needs=[Tour])
'''
TOUR = {"way": "west", "stops": [{"name": "a", "then": {"name": "b", "then": None}}]}


def level(**components):
    return json.dumps({"templates": {"a": components}, "legend": {"a": "a"}, "map": ["a"]})


@pytest.fixture
def write(tmp_path):
    def write(code, name="tours.py"):
        (tmp_path / name).write_text(code.replace("SLOTS", "False"))
        return tmp_path / name

    return write


@pytest.mark.parametrize("slots", ["True", "False"])
def test_enums_lists_and_nested_dataclasses_load_run_and_restore(write, slots):
    play = make_play(level(Tour=TOUR), plugins=[write(TOURS.replace("SLOTS", slots))])
    saved = play.snapshot()
    play.run("wait")
    assert play.state()["entities"][0]["Tour"]["stops"] == []
    play.restore(saved)
    assert play.state()["entities"][0]["Tour"] == TOUR


@pytest.mark.parametrize(
    ("wrong", "words"),
    [({"way": "wset"}, "west"), ({"steps": 1}, 'no field "steps"'), ({"stops": [{"nmae": "a"}]}, 'mean "name"')],
)
def test_the_loader_and_the_schema_refuse_the_same_mistakes(write, wrong, words):
    schema = Draft7Validator(build_schema(build_registry([write(TOURS)]), "level"))
    assert schema.is_valid(json.loads(level(Tour=TOUR)))
    assert not schema.is_valid(json.loads(level(Tour=wrong)))
    with pytest.raises(ecs_games.ContentError, match=words):
        make_play(level(Tour=wrong), plugins=[write(TOURS)])


def test_explain_reads_a_plugins_docstrings_and_nested_classes(write):
    assert explain(LoadedGame("common", [write(TOURS)]), "Tour").splitlines() == [
        "Tour (component)",
        "  Visits stops.",
        "  way: `east`, `west`; default east",
        "      Which way round.",
        "  stops: list of Stop; default []",
        "",
        "Stop",
        "  name: string; required",
        "  then: Stop; default null",
    ]


def test_a_name_shadows_ours_in_that_game_alone(write):
    plugin = write(TOURS.replace("Tour", "Gravity"))
    assert make_play(level(Gravity=TOUR), plugins=[plugin]).state()["entities"][0]["Gravity"] == TOUR
    assert "way" in build_schema(build_registry([plugin]))["$defs"]["Gravity"]["properties"]
    with pytest.raises(ecs_games.ContentError, match='Gravity has no field "way"'):
        make_play(level(Gravity=TOUR))


def test_a_files_systems_can_be_chosen_by_its_name(write):
    play = make_play(level(Tour=TOUR), plugins=[write(TOURS)], systems=["tours"])
    play.run("wait")
    assert play.state()["entities"][0]["Tour"]["stops"] == []


def test_a_file_imports_those_beside_it(write):
    write(TOURS, "tours_beside.py")
    path = list(sys.path)
    assert "Tour" in build_registry([write("from tours_beside import register")]).components
    assert sys.path == path


def test_a_type_that_cannot_be_found_is_a_plain_error(write):
    with pytest.raises(ecs_games.ContentError, match='Tour has the unknown type "Road"'):
        build_registry([write(TOURS.replace("way: Way", "way: Road"))])


def install(write, monkeypatch, code, target):
    folder = write(code, f"{target.partition(':')[0]}.py").parent
    (folder / "tours-1.dist-info").mkdir()
    write("Name: tours\nVersion: 1\n", "tours-1.dist-info/METADATA")
    write(f"[ecs_games.plugins]\ntours = {target}\n", "tours-1.dist-info/entry_points.txt")
    monkeypatch.syspath_prepend(folder)


@pytest.mark.parametrize("target", ["tours_module", "tours_function:register"])
def test_an_installed_plugin_needs_no_naming(write, monkeypatch, target):
    install(write, monkeypatch, TOURS, target)
    assert make_play(level(Tour=TOUR)).state()["entities"][0]["Tour"] == TOUR


def test_a_plugin_installed_in_an_archive_is_found(write, monkeypatch, tmp_path_factory):
    with monkeypatch.context() as for_now:
        install(write, for_now, TOURS, "tours_zipped")
        archive = shutil.make_archive(str(tmp_path_factory.mktemp("archive") / "tours"), "zip", sys.path[0])
    assert "Tour" not in build_registry().components
    monkeypatch.syspath_prepend(archive)
    assert "Tour" in build_registry().components


def test_a_broken_installed_plugin_is_named(write, monkeypatch):
    install(write, monkeypatch, "1 / 0", "tours_broken")
    with pytest.raises(ZeroDivisionError, match='in the plug-in "tours", which is installed'):
        ecs_games.load("coins")


def test_an_error_in_a_system_shows_its_traceback_and_its_name(write, tmp_path):
    game = write_game(tmp_path, level=level(Tour={}))
    done = python("-m", "ecs_games", "sim", game, "--plugin", write(TOURS), "--ticks", "1", cwd=tmp_path)
    assert done.returncode == 1
    assert "in visit\n    tour.stops.pop()" in done.stderr
    assert done.stderr.endswith('IndexError: pop from empty list\nin the system "visit"\n')


def test_an_edit_that_keeps_the_size_and_the_time_is_seen_and_no_bytecode_is_left(write, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    for name in ("Tour", "Trip"):
        path = write(TOURS.replace("Tour", name))
        os.utime(path, (1e9, 1e9))
        assert name in build_registry([path]).components
    assert list(path.parent.iterdir()) == [path]
