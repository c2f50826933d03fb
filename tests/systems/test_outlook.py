import pytest

import ecs_games.components as c
from ecs_games.ecs import Clock
from ecs_games.ecs.declarations import PUSHING, SEARCH, WALKING
from ecs_games.systems.shared.outlook import Outlook
from tests.solver.levels import start

MOTH = {"Hitbox": {}}
PORTER = {"Hitbox": {}, "Inventory": {}}


def outlook(game="maze", rows="PRO", **level):
    return Outlook(start(game, rows, **level).world)


def on_touching(other, effect):
    return [{"when": {"touched": ["player", other]}, "do": effect}]


def test_a_plain_level_is_whole_to_its_own_planner_alone():
    assert outlook().doubt(WALKING) is None
    assert outlook().doubt(PUSHING) is not None


@pytest.mark.parametrize(
    ("other", "effect", "doubted"),
    [
        ("moth", {"remove": "other"}, False),
        ("moth", {"remove": "self"}, True),
        ("red_door", {"remove": "other"}, True),
        ("moth", {"remove": "p1"}, True),
        ("moth", {"become": {"target": "other", "template": "exit_portal"}}, True),
        ("moth", {"change": {"Appearance": {"glow": 1}}}, False),
        ("moth", {"change": {"Walk": {"speed": 9}}}, True),
        ("moth", "lose", False),
        ("moth", "win", True),
    ],
)
def test_a_rule_is_doubted_if_it_could_help_a_walker(other, effect, doubted):
    doubt = outlook(templates={"moth": MOTH}, rules=on_touching(other, effect)).doubt(WALKING)
    assert doubt.startswith("the rule at ") if doubted else doubt is None


def test_a_template_counts_only_once_something_can_bring_it():
    templates = {"porter": PORTER, "egg": {"Gun": {"bullet": "porter"}}}
    assert outlook(templates=templates).doubt(WALKING) is None
    assert outlook(templates=templates, entities=[{"template": "egg", "at": [0, 0]}]).doubt(WALKING) is not None


def test_the_doubt_names_the_template_and_why():
    found = outlook(templates={"porter": PORTER}, entities=[{"template": "porter", "at": [0, 0]}])
    assert found.doubt(WALKING) == '"porter", which can use keys,'


@pytest.mark.parametrize(("gift", "doubted"), [({"tag": "proud"}, False), ({"tag": "proud", "seconds": 1}, True)])
def test_a_gift_that_runs_out_by_the_clock_is_beyond_a_search(gift, doubted):
    found = outlook("crates", "@$.", rules=[{"when": "pushed", "do": {"give": gift}}])
    assert (found.doubt(SEARCH) is not None) == doubted


def test_only_counters_that_a_condition_tests_decide_anything():
    assert outlook("crates", "@$.").tested_counters() == set()
    limited = outlook("crates", "@$.", rules=[{"if": {"at_least": {"moves": 9}}, "do": "lose"}])
    assert limited.tested_counters() == {"moves"}


def test_looks_sounds_and_the_clock_are_only_shown():
    shown = outlook("crates", "@$.").only_shown()
    assert {c.Appearance, c.Sounds, Clock} <= shown
    assert c.Position not in shown
