import functools

import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator

from ecs_games.authoring.scaffold import STARTER, kind_of
from ecs_games.authoring.schema import KINDS, build_schema
from ecs_games.loading.folder import SHIPPED, shipped_games
from ecs_games.loading.plugins import build_registry
from tests.slow import SMALL_GAMES, slow_unless


@functools.cache
def validator(kind):
    return Draft7Validator(build_schema(build_registry(), kind))


def verdicts(kind, text):
    """By the schema of its kind, and by that of all kinds."""
    return [validator(name).is_valid(yaml.safe_load(text)) for name in (kind, None)]


@pytest.mark.slow
def test_the_schema_is_valid_in_the_old_draft_and_the_new():
    Draft7Validator.check_schema(validator(None).schema)
    Draft202012Validator.check_schema(validator(None).schema)


@pytest.mark.parametrize(
    "game",
    slow_unless(
        [STARTER, *(SHIPPED / name for name in shipped_games(False))],
        lambda game: game == STARTER or game.name in SMALL_GAMES,
    ),
    ids=lambda x: x.name,
)
def test_shipped_content_is_valid(game):
    for path in game.rglob("*.yaml"):
        kind = kind_of(path.relative_to(game))
        assert kind in KINDS
        for name in (kind, None):
            validator(name).validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("kind", "right", "old", "new"),
    [
        ("game", "{format: 1, camera: {view: top}}", "camera", "camra"),
        ("game", "{format: 1, camera: {view: top}}", "1", "2"),
        ("game", "camera: {view: top}", "top", "tpo"),
        ("game", "controls: {p2.left: [a, 1, pad.left]}", "p2.left", "q2.left"),
        ("game", "controls: {dig: a}", "dig", "wait"),
        ("game", "controls: {fire: Space}", "Space", "Spcae"),
        ("game", "rules: [{when: start, do: win}]", "win", "wni"),
        ("game", "rules: [{when: start, do: win}]", "start", "strat"),
        ("game", "rules: [{when: start, do: win}]", "win", "remove"),
        ("game", "rules: [{when: start, do: win}]", ", do: win", ""),
        ("game", "rules: {when: {died: a}, do: {remove: other}}", "other", "{}"),
        ("game", "rules: {if: {none: a}, do: {add: {score: 1}}}", "1", "[1]"),
        ("game", "rules: {when: {every: 1}, each: a, if: self.b, do: win, else: lose}", "else", "esle"),
        ("game", "rules: {when: {every: 1}, do: win}", "{every: 1}", "every"),
        ("game", "rules: {if: {that: a > 1, at_least: {a: 1}}, do: win}", "a: 1", "a: b + 1"),
        ("game", "rules: {when: start, do: {set: {self.a: b + 1, p1.Velocity.y: -9}}}", "set", "ste"),
        ("game", "rules: {when: start, do: {move: {to: beside(self), target: ahead(self)}}}", "beside(self)", "3"),
        ("game", "rules: {when: start, do: {spawn: {template: a, Vars: {b: self.b}}}}", "self.b", "[1]"),
        ("game", "rules: {when: start, do: {change: {Step: {keep_going: a > 1}}}}", "a > 1", "[a]"),
        ("template", "a: {rules: [{when: rang, do: {add: {self.b: c * 2}}}]}", "rang", "rnag"),
        ("template", "a: {rules: null}", "null", "3"),
        ("template", "a: {Vars: {b: 1}}", "1", "self.b"),
        ("template", "a: {SearchBot: {value: self.b}}", "self.b", "[1]"),
        ("scenario", "scenarios: [{expect: {p1.ammo: 3, p1.Vars: {ammo: 3}}}]", "p1.ammo: 3", "p1.ammo: a"),
        ("scenario", "scenarios: [{tiles: [{at: [1, 2], terrain: a}]}]", ", terrain: a", ""),
        ("game", "rules: {when: start, do: {change: {Walk: {speed: 1}}}}", "speed", "sped"),
        ("game", "difficulties: {easy: {hero.Walk.speed: 1, timers.clock: 9}}", "speed", "sped"),
        ("template", "a: {extends: b, Walk: null}", "Walk", "Wlak"),
        ("template", "a: {Walk: {speed: 4}}", "speed", "sped"),
        ("template", "a: {Walk: {speed: 4}}", "4", "-4"),
        ("template", "a: {Walk: {speed: 4}}", "4", "fast"),
        ("template", "a: {Walk: {speed: 4}}", "speed", "dx"),
        ("template", "a: {Position: {z: 1}}", "z", "x"),
        ("template", "a: {Tags: [b], Hitbox: {size: 1}}", "1", "[1, 1]"),
        ("template", "a: {Sounds: {died: a.wav}}", "died", "deid"),
        ("template", "a: {extends: key, KeyItem: {}}", "{}", "{colour: red}"),
        ("model", "a: [[{shape: box}], {glow: 1}]", "shape", "shap"),
        ("level", 'title: a\nmap: "#\\n#\\n"', "title", "titel"),
        ("level", 'title: a\nmap: "#\\n#\\n"', "map", "mapp"),
        ("level", "entities: [{template: a, at: [1, 1], Walk: {}}]", "Walk", "Wlak"),
        ("level", "templates: {a: {Walk: {}}}", "Walk", "Wlak"),
        ("level", "generate: {maze: {size: 5}}", "size", "szie"),
        ("scenario", "scenarios: [{script: up, outcome: win}]", "script", "scirpt"),
        ("scenario", "scenarios: [{expect: {p1.Position: {x: 1}}}]", "x:", "w:"),
        ("scenario", "scenarios: [{expect: {p1.Position.x: 1}}]", "Position", "Postion"),
        ("scenario", "scenarios: [{expect: {events: [died, {type: hurt}]}}]", "hurt", "hrut"),
        ("text", "{title: A, map: Map, year: 2048}", "A", "[A]"),
    ],
)
def test_one_slip_makes_a_valid_file_invalid(kind, right, old, new):
    assert verdicts(kind, right) == [True, True]
    assert verdicts(kind, right.replace(old, new)) == [False, False]


def test_a_field_carries_its_docstring_default_and_bounds():
    assert validator("template").schema["$defs"]["Gravity"]["properties"]["acceleration"] == {
        "type": "number",
        "minimum": 0,
        "maximum": 1_000_000,
        "default": 25.0,
        "description": "In tiles per second squared.",
    }
