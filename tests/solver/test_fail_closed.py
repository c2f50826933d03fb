"""What has not declared itself keeps the solver from a proof, and what cannot act does not."""

import json
from dataclasses import dataclass

import pytest

import ecs_games.components as c
from ecs_games.solver.pushing import is_plain_pushing
from tests.solver.levels import answer, start, wins

TEMPLATES = {
    "wall": {"Tile": {"solid": True}},
    "air": {"Tile": {}},
    "hero": {"Seat": {}, "Walk": {}, "Hitbox": {"size": 0.7}, "Inventory": {}},
    "flag": {"Goal": {}},
}
GAME = {"camera": {"view": "top"}, "terrain": "air", "legend": {"#": "wall", ".": "air", "P": "hero", "F": "flag"}}
STUCK = "##### #$@.# #####"


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.yaml").write_text(json.dumps(GAME))
    (tmp_path / "templates.yaml").write_text(json.dumps(TEMPLATES))
    return tmp_path


@dataclass
class Teleporter:
    column: int = 0


def teleport(world):
    for pad, visitor in world.resource(c.Contacts).both_ways():
        if teleporter := world.find(pad, Teleporter):
            world.get(visitor, c.Position).x = teleporter.column + 0.5


def add_teleporters(registry):
    registry.component(Teleporter)
    registry.system(teleport, phase="contact", needs=[Teleporter])


def mourn(world):
    pass


def add_mourning(registry):
    registry.system(mourn, needs=[c.Dead])


def nod(world):
    if world.resource(c.Input).move == "nod":
        world.emit(c.Moved(world.query(c.Seat)[0][0], "nod"))


def add_an_unlisted_move(registry):
    registry.mechanic("nodding", solver="search")
    registry.moves("nod", None, needs=c.Seat, examples=["nod"])
    registry.system(nod)


@dataclass
class Eyelids:
    open_for: int = 0


@dataclass
class Blinked:
    entity: int


def blink(world):
    for entity, eyelids in world.query(Eyelids):
        eyelids.open_for = (eyelids.open_for + 1) % 6
        if not eyelids.open_for:
            world.emit(Blinked(entity))


def add_blinking(registry):
    registry.mechanic("blinking", solver="cosmetic")
    registry.component(Eyelids)
    registry.event(Blinked)
    registry.system(blink, needs=[Eyelids])


def test_a_solid_key_is_no_wall(game):
    chest = {"KeyItem": {"key_color": "red"}, "Solid": {}}
    simulation = start(game, "P.C...F", legend={"C": "chest"}, templates={"chest": chest})
    assert wins(simulation, "right*200")
    assert answer(simulation).verdict == "won"


def test_a_teleporter_that_declares_nothing_is_named(game):
    pad = {"Teleporter": {"column": 4}, "Sensor": {}, "Hitbox": {}}
    simulation = start(game, "PT.#.F", (add_teleporters,), legend={"T": "pad"}, templates={"pad": pad})
    assert wins(simulation, "right*90")
    assert answer(simulation).verdict == "won"
    found = answer(start(game, "PT.#.#F", (add_teleporters,), legend={"T": "pad"}, templates={"pad": pad}))
    assert found.verdict == "undecided"
    assert '"pad", which has Teleporter' in found.text


def test_a_level_with_no_teleporter_is_still_disproved(game):
    assert answer(start(game, "P..#.F", (add_teleporters,))).verdict == "impossible"


@pytest.mark.parametrize("plugin", [add_teleporters, add_mourning])
def test_a_system_that_never_wakes_leaves_crates_its_own_search(plugin):
    simulation = start("crates", STUCK, (plugin,))
    assert is_plain_pushing(simulation.world)
    assert answer(simulation) == answer(start("crates", STUCK))


def test_a_system_that_needs_the_dead_counts_where_something_can_die(game):
    found = answer(start(game, "P#F", (add_mourning,), templates={"hero": {"Health": {}}}))
    assert found.verdict == "undecided"
    assert "mourn" in found.text
    assert answer(start(game, "P#F", (add_mourning,))).verdict == "impossible"


def test_moves_that_nothing_lists_cannot_all_be_tried(game):
    level = {"turns": {}, "rules": [{"when": "moved", "do": "win"}]}
    simulation = start(game, "P", (add_an_unlisted_move,), **level)
    assert wins(simulation, "nod")
    assert answer(simulation).verdict == "undecided"


def test_a_look_counts_once_a_rule_compares_it(game):
    templates = {"hero": {"Pusher": {}}, "box": {"Pushable": {}}, "lamp": {"Hitbox": {}}}
    rules = [
        {"when": {"touched": ["hero", "lamp"]}, "do": {"give": {"to": "hero", "Appearance": {"glow": 1}}}},
        {"when": "pushed", "do": {"most_wins": "Appearance.glow"}},
    ]
    simulation = start(game, ".BP..L", turns={}, legend={"B": "box", "L": "lamp"}, templates=templates, rules=rules)
    assert wins(simulation, "right*3 left*4")
    assert answer(simulation).verdict == "won"


def test_a_cosmetic_mechanic_counts_once_a_rule_waits_for_its_event(game):
    level = {"templates": {"hero": {"Pusher": {}, "Eyelids": {}}}, "rules": [{"when": "blinked", "do": "win"}]}
    simulation = start(game, "P.", (add_blinking,), turns={}, **level)
    assert wins(simulation, "right left " * 3)
    assert answer(simulation).verdict == "won"
