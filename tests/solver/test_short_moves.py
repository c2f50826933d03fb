"""Levels that need jumps, rides or timing, each won within a budget that a blind search would overrun."""

import json
import re

import pytest

from ecs_games.solver import solve
from ecs_games.solver.answers import Budget
from tests.slow import slow_after
from tests.solver.levels import answer, start

GAME = """
title: Hop
include: [parts]
camera: {view: side}
terrain: air
controls: {left: A, right: D, up: W, down: S, jump: SPACE, run: LSHIFT}
legend:
  {".": air, "#": rock, "=": branch, "-": rope, H: ladder, "~": lava, P: hero, O: flag, F: banner, k: key, D: door,
   S: parts/spring, "^": parts/spikes, T: parts/teleporter, ">": ferry, "<": ferry_back, A: lift, o: coin, b: beetle,
   _: switch, G: gate, L: log}
rules:
  - {when: {bumped: [hero, edge]}, if: "event.side == 'bottom'", do: lose}
  - {when: {died: hero}, do: lose}
"""
SCENERY = """
air: {Tile: {}}
lava: {Tile: {}}
rock: {Tile: {solid: true}}
branch: {Tile: {solid: true, one_way: true}}
rope: {Tile: {}, Ladder: {sideways: true}}
ladder: {Tile: {}, Ladder: {}}
flag: {Goal: {}}
"""
CAST = """
banner: {Hitbox: {}, rules: [{when: {touched: hero}, do: win}]}
coin: {Hitbox: {size: 0.6}, rules: [{when: {touched: hero}, do: {remove: self}}]}
key: {KeyItem: {key_color: red}}
door: {Door: {key_color: red}}
gate: {Solid: {}}
switch: {Hitbox: {size: 0.6}, rules: [{when: {touched: hero}, do: {remove: gate}}]}
beetle: {extends: parts/patroller, rules: [{when: {touched: hero}, if: other.Velocity.y == 0, do: lose}]}
ferry: {Platform: {one_way: true}, Hitbox: {size: [2, 1, 1]}, Path: {points: [[9, 0]], speed: 3, pause: 1}}
ferry_back: {extends: ferry, Path: {points: [[-7, 0]], speed: 2.3}}
lift: {extends: ferry, Path: {points: [[0, -7]]}}
log: {Platform: {}, Hitbox: {size: [2, 1, 1]}, Velocity: {x: 2}, Wrap: {}}
hero:
  Tags: [mover]
  Seat: {}
  Inventory: {}
  Health: {max: 1}
  Hitbox: {size: 0.8}
  Walk: {speed: 7, acceleration: 45, air_control: 0.8}
  Gravity: {acceleration: 50}
  Jump: {height: 2.4, cut: 0.4, buffer: 0.1, coyote: 0.08}
"""
CLIMBS = {"templates": {"hero": {"Climb": {"anywhere": True}}}}
DROWNS = {"rules": [{"if": "at(hero, lava) and not carrier(hero)", "do": "lose"}]}
FROM_ABOVE = {"camera": {"view": "top"}} | DROWNS
STOMP = {"when": {"touched": "hero"}, "if": "other.Velocity.y > 0", "do": {"set": {"other.Velocity.y": -19}}}
ON_FOOT = {"Gravity": None, "Jump": None}
LEVELS = {
    "gaps": (
        """
        ..........................
        ..........................
        ..........................
        P........................O
        ####....#...#...###....###
        ####....#...#...###....###
        """,
        {},
    ),
    "a sideways platform over a wide pit": (
        """
        .......................
        .......................
        P.....................O
        #####..>...........####
        #####..............####
        """,
        {},
    ),
    "ledges": (
        """
        .........O
        ........##
        ..........
        ...###....
        ..........
        ##........
        ..........
        ....##....
        ..........
        ........##
        P.......##
        ##########
        """,
        {},
    ),
    "one-way floors": ("#.O.# #===# #...# #===# #...# #===# #.P.# #####", {}),
    "a lift": ("......O .....## .....## .....## .....## .....## .....## P....## ##.A.## ##...##", {}),
    "from platform to platform": (
        """
        ..............................
        ..............................
        P............................O
        ###..>..................<..###
        ###........................###
        """,
        {},
    ),
    "a spring behind the start": (
        """
        ............O
        .....########
        .....########
        .....########
        .....########
        ..S........P.
        #############
        """,
        {"templates": {"parts/spring": {"Vars": {"power": 25}}}},
    ),
    "a key behind a jump": ("k.........#. ##........#. ..........#. ....##....#. .......P..DO ############", {}),
    "away from the goal first": (
        """
        ..............................
        .............................O
        ....##########################
        ..............................
        ##............................
        ##...........................P
        ##############################
        """,
        {},
    ),
    "a long way round a pit that looks shorter": (
        """
        .........................
        .........................
        ..#####################..
        .........................
        #........................
        #.....P.................O
        ########..............###
        """,
        {},
    ),
    "a running jump": (
        "................ ................ ................ P..............O ######.......###",
        {"templates": {"hero": {"Walk": {"run": 1.7}}}},
    ),
    "spikes, lava and a beetle": (
        "..................... ..................... P..^^.......#..b..#.O ######~~~############ #####################",
        DROWNS,
    ),
    "a bounce off an enemy": (
        "........... ........... ..........O ........### ........### ........### P.#..b..### ###########",
        {"templates": {"beetle": {"rules": [STOMP]}}},
    ),
    "a rule that wins": ("........F .......## P......## ###...###", {}),
    "coins in the air": (
        "........... o......o... ........... .....P....o ###.####.##",
        {"rules": [{"if": {"none": "coin"}, "do": "win"}]},
    ),
    "a switch that opens a gate": ("_......#. ##.....#. ....P..GO ###.#####", {}),
    "a teleporter": ("......#.... ......#.... P....T#T..O ##..####.##", {}),
    "a ladder and a rope": (
        "...H----------... ...H............. ...H............. ...H............. P..H............O ####...........##",
        CLIMBS,
    ),
    "through the map's edge": (
        "...#...... ...#...... ...#...... .P.#O..... ######..##",
        {"templates": {"hero": {"Wrap": {"y": False}}}},
    ),
    "a raft": (
        "P...~~~~~~~~~... ...>~~~~~~~~~... ....~~~~~~~~~..O",
        FROM_ABOVE | {"templates": {"hero": ON_FOOT}},
    ),
    "a frog over logs": (
        "....O.... ~~~~~~~~~ ~~~~~~~~~ ~~~~~~~~~ ....P....",
        FROM_ABOVE
        | {
            "templates": {"hero": ON_FOOT | {"Step": {}, "Walk": {"acceleration": None}}},
            "entities": [
                {"template": "log", "at": [1, 1]},
                {"template": "log", "at": [7, 2], "Velocity": {"x": -1.5}},
                {"template": "log", "at": [6, 3], "Velocity": {"x": 1}},
            ],
        },
    ),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hop")
    (folder / "game.yaml").write_text(GAME)
    (folder / "templates.yaml").write_text(SCENERY + CAST)
    return folder


@pytest.mark.parametrize("name", slow_after(1, LEVELS))
def test_a_level_is_won(game, name):
    rows, level = LEVELS[name]
    found = answer(start(game, rows, **level), 20_000)
    assert found.verdict == "won", found.text


def test_the_answer_repeats(game):
    rows, _ = LEVELS["gaps"]
    assert answer(start(game, rows)) == answer(start(game, rows))


@pytest.mark.slow
def test_a_death_is_no_way_to_win_even_with_lives_to_spare(game):
    hero = {"Respawn": {"at": "start", "protection": 0}, "Jump": {"height": 0.1}}
    rules = [{"when": {"respawned": "hero"}, "do": "win"}]
    found = answer(start(game, "P^#O ####", templates={"hero": hero}, rules=rules))
    assert found.verdict == "undecided"


@pytest.mark.slow
def test_a_wall_too_high_is_given_up_before_the_budget_ends(game):
    budget = Budget(100_000)
    simulation = start(game, ".O .# .# P# ##", templates={"hero": {"Jump": {"height": 0.5}}})
    assert solve(simulation, budget).verdict == "undecided"
    assert budget.spent < 50_000


FALLS_STRAIGHT = {"Seat": {}, "Hitbox": {"size": 0.8}, "Walk": {}, "Gravity": {}}
BEYOND_A_PROOF = {
    "momentum": ("P...... ###.... ......O .....## .....##", {"Walk": {"speed": 9, "acceleration": 40}}, {}),
    "a one-way floor": ("P..O #==# #..#", {}, {}),
    "a rope": ("P--O #..# #..#", {"Climb": {}}, {}),
    "leaving a ladder anywhere": (".H. .HO .H# PH# ###", {"Climb": {"anywhere": True}}, {}),
    "a still platform": ("P.O #L# #.#", {}, {"Platform": {}}),
    "a platform on a path": ("..O P.# #L#", {}, {"Platform": {}, "Path": {"points": [[0, -1]], "pause": 1}}),
    "a goal on a path": ("P#L ###", {}, {"Goal": {}, "Path": {"points": [[-2, 0]]}}),
    "wrapping": ("P#O ###", {"Wrap": {}}, {}),
}


@pytest.mark.parametrize("name", slow_after(3, BEYOND_A_PROOF))
def test_a_way_of_moving_that_no_proof_knows_wins_what_looks_impossible(tmp_path, name):
    rows, hero, thing = BEYOND_A_PROOF[name]
    legend = {".": "air", "#": "rock", "=": "branch", "-": "rope", "H": "ladder", "P": "hero", "O": "flag", "L": "log"}
    controls = {"left": "A", "right": "D", "up": "W", "down": "S"}
    game = {"title": "Plain", "camera": {"view": "side"}, "terrain": "air", "legend": legend, "controls": controls}
    (tmp_path / "game.yaml").write_text(json.dumps(game))
    (tmp_path / "templates.yaml").write_text(f"{SCENERY}\nhero: {json.dumps(FALLS_STRAIGHT)}\nlog: {{Hitbox: {{}}}}")
    assert answer(start(tmp_path, rows, templates={"hero": hero, "log": thing})).verdict == "won"
    assert answer(start(tmp_path, re.sub("[=-]", ".", rows))).verdict == "impossible"
