"""What a plug-in can add beside components and systems."""

import json
from dataclasses import dataclass, make_dataclass

import pytest

import ecs_games
from ecs_games import ContentError, Registry, World
from ecs_games.algorithms.slices import at_once
from ecs_games.authoring.checking import check_game
from ecs_games.authoring.schema import build_schema
from ecs_games.components import Input, Moved, Position, Seat, TileMap, Turn
from ecs_games.loading.overrides import parse_value
from ecs_games.loading.plugins import build_registry
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases
from ecs_games.systems import schedule
from ecs_games.systems.shared.carrying import carry_over
from ecs_games.testing import make_play, make_world

GAME = """\
include: [common]
legend: {".": common/floor, P: hero}
terrain: common/floor
rules:
  - {when: start, do: {message: Go}}
"""
ROW = "{map: [P..], legend: {P: hero}, templates: {hero: {Seat: {}, Hitbox: {size: 0.5}}}}"


@dataclass
class Weather:
    wind: float = 1.0


@dataclass
class Talker:
    word: str = "hum"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "templates.yaml").write_text("\nhero: {Seat: {}}\n")
    (tmp_path / "levels/calm.yaml").write_text("map: |\n  ...\n  .P.\n")
    return tmp_path


def weather(registry):
    registry.settings(Weather)


@pytest.mark.parametrize("what", ["component", "event", "effect", "generator", "settings", "system"])
def test_two_built_ins_of_one_name_are_an_error(what):
    registry = Registry()
    first, second = (make_dataclass("Twin", [("size", int, 0)], namespace={"apply": 0, "generate": 0}) for _ in "ab")
    with registry._built_in({}):
        getattr(registry, what)(first)
        with pytest.raises(ContentError, match="two built-in mechanics have the"):
            getattr(registry, what)(second)


def test_the_order_names_only_systems_that_exist_in_that_phase():
    existing = {(system.phase, system.name) for system in build_registry().schedule()}
    assert {(phase, name) for phase, names in schedule.ORDER.items() for name in names} - existing == set()


def test_a_setting_comes_from_its_default_the_game_the_level_or_the_command_line(folder):
    def wind(level="calm", **choice):
        return ecs_games.load(folder, [weather]).start(level, **choice).world.resource(Weather).wind

    assert wind() == 1
    (folder / "game.yaml").write_text(GAME + "wind: 2\n")
    (folder / "levels/gale.yaml").write_text("{map: [P], wind: 3}")
    assert (wind(), wind("gale"), wind("gale", overrides={"wind": parse_value("wind", "4")})) == (2, 3, 4)
    game = ecs_games.load(folder, [weather])
    assert game.resume(game.start(overrides={"wind": 5}).save()).world.resource(Weather).wind == 5


def test_a_scenario_can_give_a_setting(folder):
    (folder / "s.yaml").write_text("scenarios: [{name: windy, map: [P], wind: 6, script: wait, outcome: null}]")
    (case,) = read_cases(LoadedGame(folder, [weather]), folder / "s.yaml")
    assert case.prepare(must_expect=False)[0].world.resource(Weather).wind == 6


def test_a_wrong_setting_is_reported_at_its_place(folder):
    (folder / "game.yaml").write_text(GAME + "wind: strong\n")
    with pytest.raises(ContentError, match=r"game.yaml:6:7: .*must be a number"):
        ecs_games.load(folder, [weather])


@pytest.mark.parametrize("kind", ["game", "level"])
def test_a_setting_is_in_the_schema(kind):
    assert '"wind"' in json.dumps(build_schema(build_registry([weather]), kind))
    assert '"wind"' not in json.dumps(build_schema(build_registry(), kind))


def test_a_setting_needs_a_default():
    with pytest.raises(ContentError, match='the setting "wind" has no default'):
        Registry().settings(make_dataclass("Weather", [("wind", float)]))


@pytest.mark.parametrize("key", ["title", "map", "script", "format", "counters"])
def test_a_setting_cannot_take_a_key_of_ours(key):
    with pytest.raises(ContentError, match=f'the setting "{key}", which is taken'):
        build_registry([lambda registry: registry.settings(make_dataclass("Mine", [(key, int, 0)]))])


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (None, Weather()),
        (lambda world: Weather(world.resource(TileMap).grid.width), Weather(3)),
        (lambda world: None, None),
    ],
)
def test_a_resource_is_there_from_the_start(make, expected):
    assert make_world(ROW, plugins=[lambda registry: registry.resource(Weather, make)]).find(1, Weather) == expected


@pytest.mark.parametrize(
    ("culprit", "place"),
    [
        (lambda level: level.entities[0], "calm.yaml:3:4"),
        (lambda level: level.rules[0], "game.yaml:5:5"),
        (lambda level: (2, 0), "calm.yaml:2:5"),
        (lambda level: "hero", "templates.yaml:2:1"),
        (lambda level: None, "calm.yaml:1:1"),
        (lambda level: (0, 99), "calm.yaml:1:1"),
    ],
)
def test_a_check_points_at_its_culprit(folder, culprit, place):
    def plugin(registry):
        registry.check(lambda level: level.error(culprit(level), "too calm", "add wind"))

    with pytest.raises(ContentError, match=f"(?s){place}: too calm.*add wind"):
        ecs_games.load(folder, [plugin]).start()


def test_a_warning_shows_only_in_check(folder):
    def plugin(registry):
        weather(registry)
        registry.check(lambda level: level.warn(None, f"the wind is {level.settings(Weather).wind}"))

    assert ecs_games.load(folder, [plugin]).start().state()["tick"] == 0
    assert "the wind is 1.0" in [problem.message for problem in check_game(folder, [plugin])[0] if problem.warning]


def talk(world):
    for entity, seat in world.query(Seat):
        if seat.number == world.resource(Turn).seat:
            world.emit(Moved(entity, world.resource(Input).move))


def debate(*words):
    def plugin(registry):
        registry.component(Talker)
        registry.moves("[a-z]+", lambda world: list(words), needs=Talker, forced=["hum"])
        registry.system(talk)
        registry.bot(Talker, lambda world, talker, random: at_once(talker.word))

    level = "{turns: {}, map: [PP], legend: {P: p}, templates: {p: {Seat: {}, Talker: {word: nay}}}}"
    return make_play(level, plugins=[plugin])


def test_a_bot_moves_for_a_seat_with_its_component():
    events = debate("aye").step("aye")
    assert [event["move"] for event in events if event["type"] == "moved"] == ["aye", "nay"]


@pytest.mark.parametrize(("words", "forced"), [(["hum"], "hum"), (["aye"], None), (["hum", "aye"], None)])
def test_a_forced_word_plays_itself_only_when_it_is_the_only_move(words, forced):
    assert debate(*words)._simulation.forced_move() == forced


@pytest.mark.parametrize(("agrees", "x", "talker"), [(True, 2.5, Talker("aye")), (False, 0.5, None)])
def test_a_mechanic_carries_its_part_over_a_reload_or_objects(agrees, x, talker):
    def keep_the_word(world, entity, past):
        world.add(entity, past.parts[Talker])
        return agrees

    world = make_world(ROW, plugins=[lambda registry: registry.carry_over(keep_the_word)])
    carry_over(world, 2, {Position: Position(2.5, 0.5), Talker: Talker("aye")})
    assert (world.get(2, Position).x, world.find(2, Talker)) == (x, talker)


def test_a_component_vetoes_the_events_that_it_lists_for_as_long_as_it_is_held():
    gag = make_dataclass("Gag", [], namespace={"vetoes": (Moved,)})
    world = World()
    gagged, free = world.spawn(gag()), world.spawn()
    saved = world.snapshot()
    assert (world.vetoes(gagged, Moved), world.vetoes(gagged, Turn), world.vetoes(free, Moved)) == (True, False, False)
    world.remove(gagged, gag)
    assert not world.vetoes(gagged, Moved)
    (other := World()).restore(saved)
    assert other.vetoes(gagged, Moved)
