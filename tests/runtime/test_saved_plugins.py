import enum
import math
import pickle
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import pytest
from annotated_types import Ge

import ecs_games
from ecs_games import ContentError
from tests.runtime.plays import assert_same_future, through_json

MINE = Path(__file__).parents[1] / "compat/2a3617b/mine"


class Mood(enum.Enum):
    CALM = 1
    CROSS = 2


class Sides(enum.Flag):
    LEFT = 1
    RIGHT = 2


@dataclass(frozen=True)
class Spot:
    x: int
    y: int = 0


@dataclass
class Pet:
    age: Annotated[int, Ge(0)] = 0
    weight: float = 0.0
    mood: Mood = Mood.CALM
    home: Spot | None = None
    trail: list[Spot] = field(default_factory=list)
    toys: dict[str, int] = field(default_factory=dict)
    seen: set[tuple[int, int]] = field(default_factory=set)
    note: Any = None


@dataclass
class Unregistered:
    sides: Sides = Sides.LEFT


@dataclass
class Census:
    ticks: int = 0


class Plain:
    pass


def count_ticks(world):
    world.resource(Census).ticks += 1


def register(registry):
    registry.component(Pet)
    registry.system(count_ticks, needs=[Pet, Plain])


@pytest.fixture(scope="module")
def game():
    return ecs_games.load("coins", [register])


ODD = [
    *(-1, 1.5, True, "9" * 20, None, 2**53, -(10**500), math.inf, -0.0, b"\0", "\ud800", Pet, Mood.CROSS, Sides(0)),
    *([1, (2, {3})], {"!": 1}, {(1, 2): [Spot(1)]}, {"z": 1, "a": 2}, frozenset("a"), Spot(-1), Pet(note=Pet())),
]


@pytest.mark.parametrize(
    "component",
    [
        Pet(3, 0.1, Mood.CROSS, Spot(1, 2), [Spot(0)], {"ball": 2, "rope": 1}, {(1, 2)}, "hello"),
        Unregistered(Sides.RIGHT),
        Unregistered(Sides.LEFT | Sides.RIGHT),
        Unregistered(Sides(0)),
        Pet(age=False),
        *(Pet(*[value] * 8) for value in ODD),
    ],
)
def test_a_component_comes_back_as_it_was(game, component):
    play = game.start(seed=1)
    entity = play.world.spawn(component)
    twin = game.resume(through_json(play.save(), sort_keys=True))
    assert repr(twin.world.components(entity)) == repr((component,))
    assert twin.digest() == play.digest()


def test_a_resource_made_on_first_use_survives_and_its_system_stays_awake(game):
    play = game.start(seed=1)
    play.world.despawn(play.world.spawn(Pet()))
    play.run("wait*3")
    twin = game.resume(through_json(play.save()))
    twin.step()
    assert twin.world.resource(Census).ticks == 4


def test_an_event_that_waits_for_the_next_tick_survives(game):
    play = game.start(seed=1)
    play.world.emit(Spot(4))
    assert {"tick": 1, "type": "spot", "x": 4, "y": 0} in game.resume(through_json(play.save())).step()


@pytest.mark.parametrize(
    ("component", "name"), [(Plain(), "Plain"), (Pet(note=Plain()), "Plain"), (Pet(note=range(3)), "range")]
)
def test_what_has_no_plain_form_is_named(game, component, name):
    play = game.start(seed=1)
    play.world.spawn(component)
    with pytest.raises(ContentError, match=f"cannot be saved: the class {name} is not a dataclass"):
        play.save()


def test_a_missing_plugin_is_noticed(game):
    play = game.start(seed=1)
    play.world.spawn(Pet())
    with pytest.raises(ContentError, match=r'(?s)has no "Pet".*plug-ins'):
        ecs_games.load("coins").resume(play.save())


def plugin_with(folder, name, fields):
    head = f"from dataclasses import dataclass\n@dataclass\nclass {name}:\n    {fields}\n"
    (folder / "pets.py").write_text(f"{head}def register(registry):\n    registry.component({name})\n")
    loaded = ecs_games.load("coins", [folder / "pets.py"])
    return loaded, loaded._game.registry.components[name]


def test_a_later_field_needs_only_a_default(tmp_path):
    game, cat = plugin_with(tmp_path, "Cat", "lives: int = 9")
    play = game.start(seed=1)
    entity = play.world.spawn(cat(7))
    later, cat = plugin_with(tmp_path, "Cat", "name: str = 'Tom'; lives: int = 9")
    assert later.resume(play.save()).world.get(entity, cat) == cat("Tom", 7)
    with pytest.raises(ContentError, match=r"Cat\.name is missing"):
        plugin_with(tmp_path, "Cat", "name: str; lives: int = 9")[0].resume(play.save())


def test_a_component_and_the_one_that_it_shadows_are_kept_apart(tmp_path):
    game, theirs = plugin_with(tmp_path, "Health", "hearts: int = 1")
    play = game.start(seed=1)
    entity = play.world.spawn(theirs(2), ecs_games.components.Health(5))
    assert game.resume(through_json(play.save())).world.components(entity) == play.world.components(entity)


@pytest.mark.slow
def test_a_users_game_with_a_plugin_file_resumes_and_pickles():
    game = ecs_games.load(MINE, [MINE / "names.py"])
    play = game.start("first", seed=1)
    play.run("right*30")
    assert_same_future(play, game.resume(through_json(play.save(), sort_keys=True)))
    assert_same_future(play, pickle.loads(pickle.dumps(play)))
