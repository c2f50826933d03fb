"""Levels that look impossible on the tiles, each with a script that wins it all the same."""

import functools
from dataclasses import dataclass

import pytest

from ecs_games.systems.shared.endings import end_game
from ecs_games.systems.sounds import PlaySound
from ecs_games.systems.walking import count_footsteps
from tests.solver.levels import answer, start, wins

WALLED_OFF = "##### #P#O# #####"
LOCKED = "##### #PRO# #####"
JUMPING_GAME = """
title: Hop
camera: {view: side}
terrain: air
legend: {".": air, "#": rock, P: hopper, O: flag}
"""
JUMPING_TEMPLATES = """
air: {Tile: {}}
rock: {Tile: {solid: true}}
flag: {Goal: {}}
hopper: {Seat: {}, Hitbox: {size: 0.8}, Walk: {air_control: 1}, Gravity: {}, Jump: {height: 1.2}}
"""


def at(template, x, y, **parts):
    return {"template": template, "at": [x, y], **parts}


def after_a_moment(*effects):
    return {"timers": {"soon": 0.1}, "rules": [{"when": {"timer_ended": "soon"}, "do": list(effects)}]}


def case(name, game, rows, script, **level):
    return pytest.param(game, rows, script, level, id=name)


CASES = [
    case("a rule wins", "maze", WALLED_OFF, "wait*20", **after_a_moment("win")),
    case("a rule opens the door", "maze", LOCKED, "forward*90", **after_a_moment({"open": "red_door"})),
    case("a rule removes the door", "maze", LOCKED, "forward*90", **after_a_moment({"remove": "red_door"})),
    case(
        "a rule spawns the key",
        "maze",
        LOCKED,
        "forward*90",
        **after_a_moment({"spawn": {"template": "red_key", "at": "player"}}),
    ),
    case(
        "an enemy becomes the goal",
        "maze",
        "#### #PE# ####",
        "forward*90",
        **after_a_moment({"become": {"template": "exit_portal", "target": "enemy"}}),
    ),
    case(
        "an enemy becomes one that infects with goals",
        "maze",
        "##### #P.E# #####",
        "wait*120 forward*60",
        templates={
            "carrier": {"Hitbox": {}, "Infectious": {"by": "touch", "targets": "stone", "into": "exit_portal"}},
            "stone": {"Hitbox": {}},
        },
        entities=[at("stone", 3, 1)],
        set={"enemy.Walk.speed": 0},
        **after_a_moment({"become": {"template": "carrier", "target": "enemy"}}),
    ),
    case("the key is in the pocket", "maze", LOCKED, "forward*90", set={"player.Inventory.keys": ["red"]}),
    case(
        "another holds the key",
        "maze",
        LOCKED,
        "forward*90",
        templates={"porter": {"Hitbox": {}, "Inventory": {"keys": ["red"]}}},
        entities=[at("porter", 3, 1)],
    ),
    case("the goal reaches through the wall", "maze", WALLED_OFF, "forward*30", set={"exit_portal.Hitbox.size": 3.2}),
    case("the goal is solid", "maze", "#### #PO# ####", "forward*30", templates={"exit_portal": {"Solid": {}}}),
    case(
        "the player starts on a door",
        "maze",
        "##### #rBO# #####",
        "back*11 forward*60",
        entities=[at("player", 2, 1)],
    ),
    case(
        "the first of two goals on a tile needs no key",
        "maze",
        "###### #P.#r# ######",
        "forward*60",
        entities=[at("exit_portal", 2, 1, Hidden=None), at("exit_portal", 2, 1)],
    ),
    case(
        "a key in mid-air is reached from the ledge",
        "outbreak",
        "OPr ##. ##. ###",
        "right*10 left*60",
    ),
    case(
        "a key is reached from a ladder's end",
        "outbreak",
        "OP. ##_ ##H ##r ##. ###",
        "right*15 down*52 up*90 left*60",
    ),
    case(
        "a key is taken while the head is still in the goal above it",
        "outbreak",
        "OP r# ##",
        "left*60",
        templates={"portal": {"Hitbox": {"size": 1}}, "red_key": {"Hitbox": {"size": 1}}},
    ),
    case(
        "a key is taken while the feet are still in the goal of a one-way ladder",
        "outbreak",
        ".r #U PH ##",
        "right*15 up*90",
        templates={"portal": {"Hitbox": {"size": 1}}, "red_key": {"Hitbox": {"size": 1}}},
        entities=[at("portal", 1, 1)],
    ),
    case(
        "a hidden bridge appears",
        "outbreak",
        "rP..O ##..# ##..# #####",
        "left*20 right*90",
        templates={"bridge": {"Solid": {}, "Hidden": {"until": {"none": "key"}}}},
        entities=[at("bridge", 2, 1), at("bridge", 3, 1)],
    ),
    case(
        "the player is thrown at the start",
        "outbreak",
        "O . P #",
        "wait*60",
        templates={"medic": {"Velocity": {"y": -15}}},
    ),
    case("a hurtful fall is survived", "outbreak", "P. #. #. #. #. #O ##", "right*90"),
    case(
        "dying leads back up",
        "ladders",
        "FP. ##. ##. ##r ###",
        "right*16 wait*60 left*60",
        legend={"P": "player", "F": "common/flag", "r": "key"},
        templates={
            "key": {"KeyItem": {"key_color": "red"}},
            "common/flag": {"Hidden": {"until": {"none": "key"}}},
            "player": {"Inventory": {}, "Respawn": {"at": "start"}},
        },
    ),
    case(
        "a random respawn is beyond the wall",
        "ladders",
        "P.#F _.## _.## _U##",
        "right*120",
        legend={"P": "player", "F": "common/flag"},
    ),
    case("a crate is home outside the walls", "crates", "#####-- #@$.#-* #####--", "right"),
    case(
        "a goal lies outside the walls", "crates", "######------ #@-$.#---... #----#------ ######------", "right right"
    ),
    case("two crates share a goal", "crates", "#### #@.# ####", "wait", entities=[at("crate", 2, 1)] * 2),
    case(
        "a crate starts in a door",
        "crates",
        "@-.",
        "right",
        templates={"bars": {"Door": {}}},
        entities=[at("crate", 1, 0), at("bars", 1, 0)],
    ),
    case(
        "a rule wins a stuck warehouse",
        "crates",
        "##### #$@.# #####",
        "right left right",
        rules=[{"if": {"at_least": {"moves": 3}}, "do": "win"}],
    ),
    case(
        "a timer wins a stuck warehouse",
        "crates",
        "##### #$@.# #####",
        "right left " * 4,
        **after_a_moment("win"),
    ),
]


@pytest.mark.parametrize(("game", "rows", "script", "level"), CASES)
def test_a_level_that_a_script_wins_is_never_impossible(game, rows, script, level):
    simulation = start(game, rows, **level)
    assert wins(simulation, script)
    assert answer(simulation, 1500).verdict != "impossible"


def test_a_step_that_only_a_jump_clears_is_not_impossible(tmp_path):
    (tmp_path / "game.yaml").write_text(JUMPING_GAME)
    (tmp_path / "templates.yaml").write_text(JUMPING_TEMPLATES)
    simulation = start(tmp_path, "..O P.# ###")
    assert wins(simulation, "right+jump*90")
    assert answer(simulation, 1500).verdict != "impossible"


def add_a_system(registry):
    @functools.wraps(count_footsteps)
    def disguised(world):
        pass

    registry.system(disguised)


def add_an_effect(registry):
    @registry.effect
    @dataclass(frozen=True)
    class Fanfare(PlaySound):
        def apply(self, world, cause):
            end_game(world, "win", 1)


@pytest.mark.parametrize(("game", "rows"), [("maze", WALLED_OFF), ("crates", "##### #$@.# #####")])
def test_nothing_is_proven_beside_a_plugins_system(game, rows):
    assert answer(start(game, rows)).verdict == "impossible"
    found = answer(start(game, rows, plugins=(add_a_system,)))
    assert found.verdict == "undecided"
    assert "count_footsteps" in found.text


def test_a_plugins_effect_is_not_taken_for_the_one_that_it_extends():
    level = after_a_moment({"sound": "step.wav"})
    assert answer(start("maze", WALLED_OFF, plugins=(add_an_effect,), **level)).verdict == "won"


@pytest.mark.parametrize(
    ("game", "rows", "level"),
    [
        ("maze", "######## #P.r.RO# ########", {}),
        ("outbreak", "O.. #_# PH. #U#", {}),
        ("crates", "####### #-----# #-@-$-# #.----# #######", {}),
        ("crates", "###### #@-$.# ######", {"rules": [{"if": {"at_least": {"moves": 9}}, "do": "lose"}]}),
    ],
)
def test_too_small_a_budget_is_undecided(game, rows, level):
    simulation = start(game, rows, **level)
    verdicts = [answer(simulation, budget).verdict for budget in (1, 2, 3, 5, 8, 13, 30, 5000)]
    assert (verdicts[0], set(verdicts), verdicts[-1]) == ("undecided", {"undecided", "won"}, "won")


@pytest.mark.slow
def test_a_respawn_among_new_walls_puts_a_wide_body_beyond_a_gate(tmp_path):
    (tmp_path / "game.yaml").write_text(JUMPING_GAME)
    (tmp_path / "templates.yaml").write_text(JUMPING_TEMPLATES)
    templates = {
        "wide": {"Seat": {}, "Walk": {}, "Hitbox": {"size": 1.2}, "Inventory": {}, "Health": {"max": 1}},
        "key": {"KeyItem": {"key_color": "red"}},
        "post": {"Solid": {}, "Hidden": {"until": {"none": "key"}}},
        "gate": {"Solid": {}},
        "thorn": {"Hitbox": {}, "ContactDamage": {"damage": 1}},
    }
    templates["wide"]["Respawn"] = {"at": "start"}
    legend = {"W": "wide", "k": "key", "|": "post", "^": "thorn", "D": "gate"}
    rows = "|||D... |W|DO.. |||D... |||D... |||D... ...D... ...D... .k.D... .^.D..."
    simulation = start(tmp_path, rows, templates=templates, legend=legend, camera={"view": "top"})
    assert wins(simulation, "down*120")
    assert answer(simulation, 1500).verdict != "impossible"


def test_a_seat_that_a_rule_removes_at_the_start_is_no_error():
    found = answer(start("maze", "P.O", rules=[{"when": "start", "do": {"remove": "p1"}}]))
    assert (found.verdict, "nobody to plan for" in found.text) == ("undecided", True)
