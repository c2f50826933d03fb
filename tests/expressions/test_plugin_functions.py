import pytest

from ecs_games import ContentError
from ecs_games.components import Position
from ecs_games.components.expressions import Entity, MapPlace, Skipped
from ecs_games.components.values import Selector
from tests.expressions.plays import after, assert_values, counters, failure


def mirror(place: MapPlace, width: int = 5) -> MapPlace:
    return width - 1 - place[0], place[1]


def height(world, entity: Entity) -> float:
    return world.get(entity, Position).y


def initial(name: Selector) -> str:
    return name[0]


def missing() -> int:
    raise Skipped("it is not there")


def die(world) -> int:
    return 1 + world.random("dice").below(6)


def register(registry):
    for function in (mirror, initial, missing):
        registry.function(function)
    registry.function(height, name="altitude")
    registry.function(die, uses_chance=True)


def test_arguments_and_results_go_by_the_annotations():
    expected = {"mirror(hero)": [4, 1], "mirror(imp, 7 / 2).column": 1, "altitude(hero)": 1.5, "initial(foe)": "f"}
    assert_values(".. @i", expected, plugins=[register])


def test_one_may_skip_its_effect_or_draw_on_chance():
    level = (
        "rules: [{when: start, do: [{set: {n: missing() + 1}}, {set: {m: die()}}]}, {if: missing(), do: {add: {n: 1}}}]"
    )
    assert counters(after("", "@", level, plugins=[register])) in [(0, face) for face in range(1, 7)]


@pytest.mark.parametrize(
    ("text", "said"), [("miror(hero)", '"mirror"?'), ("altitude(1)", "an entity is needed"), ("die()", "only a rule")]
)
def test_its_calls_are_checked_like_ours(text, said):
    assert said in str(failure("@", f"hud: [{{text: '{{{text}}}'}}]", plugins=[register]))


def test_one_with_no_types_is_refused():
    plugins = [lambda registry: registry.function(lambda number: 2 * number, name="twice")]
    with pytest.raises(ContentError, match='gives "number" no type'):
        after("", "@", "rules: [{if: twice(n), do: win}]", plugins=plugins)
