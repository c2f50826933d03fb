import math
from dataclasses import dataclass

import pytest

from ecs_games.errors import ContentError
from ecs_games.systems.rendering.actors import Column
from ecs_games.systems.rendering.canvas import sprite_rows
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.frame import DrawMesh, DrawSprites
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.scene import Scene
from ecs_games.testing import make_world
from tests.systems.rendering.scenes import SIZE

LEVEL = """
map: [..., "###"]
templates: {plain: {Appearance: {shape: box}}, floating: {Appearance: {shape: box}, Hover: {height: 2}}}
entities: [{template: plain, at: [1, 0]}, {template: floating, at: [1, 0]}]
"""


@dataclass
class Hover:
    height: float = 1.0


def scene_with(*sources):
    def register(registry):
        registry.component(Hover)
        for source in sources:
            registry.visuals(source)

    return Scene(make_world(LEVEL, plugins=[register]))


def drawn_instances(scene):
    commands = Composer().compose(scene, [], SIZE).commands
    return [
        row for item in commands if isinstance(item, DrawMesh) and item.instances is not None for row in item.instances
    ]


def test_a_plug_in_animates_the_entities_that_have_its_component_and_each_frame_starts_afresh():
    def hover(component, pose):
        if pose.seconds < 1:
            pose.offset, pose.scale = (0, component.height * pose.seconds, 0), (1, 3, 1)
            pose.turn, pose.flash = 90, 0.75

    scene = scene_with(lambda visuals: visuals.animate(Hover, hover))
    scene.advance(0.5)
    plain, floating = drawn_instances(scene)
    assert (floating - plain)[:12] == pytest.approx([0, 1, 0, math.pi / 2, 0, 2, 0, 0, 0, 0, 0, 0.75])
    scene.advance(0.5)
    plain, floating = drawn_instances(scene)
    assert floating[:12] == pytest.approx(plain[:12])


@pytest.mark.parametrize(
    ("field", "value"), [("offset", (1, 2)), ("offset", 1), ("scale", "big"), ("turn", None), ("flash", math.nan)]
)
def test_a_pose_that_is_not_numbers_names_its_function_and_field(field, value):
    def spoil(component, pose):
        setattr(pose, field, value)

    with pytest.raises(ContentError, match=rf'spoil": pose\.{field} must be'):
        scene_with(lambda visuals: visuals.animate(Hover, spoil))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("ecs_games.nowhere", '"ecs_games.nowhere" cannot be loaded'),
        ("ecs_games.ecs", "add_visuals"),
        (lambda visuals: visuals.after_tick(print, "plase"), 'did you mean "place"'),
        (lambda visuals: visuals.layer(print, "flor"), 'there is no layer "flor"'),
        (lambda visuals: visuals.animate("Hover", print), "needs a component's class, not 'Hover'"),
    ],
)
def test_a_mistake_in_adding_visuals_is_explained(source, message):
    with pytest.raises(ContentError, match=message):
        Visuals([source])


@pytest.mark.parametrize("step", [1, -1])
def test_hooks_run_by_stage_and_name_whatever_the_order_of_registration(step):
    ran = []

    def a(*_):
        ran.append("a")

    def b(*_):
        ran.append("b")

    def c(*_):
        ran.append("c")

    sources = [
        lambda visuals: visuals.after_tick(b),
        lambda visuals: visuals.each_frame(a, "look"),
        lambda visuals: visuals.after_tick(c, "place"),
        lambda visuals: visuals.each_frame(c),
        lambda visuals: visuals.after_tick(a),
    ]
    scene_with(*sources[::step])
    assert "".join(ran) == "cab" + "ca"


def test_a_component_can_hide_its_entity():
    assert len(drawn_instances(scene_with())) == 2
    assert len(drawn_instances(scene_with(lambda visuals: visuals.hide(Hover)))) == 1


@pytest.mark.parametrize(("layer", "after_actors"), [("floor", False), ("above_floor", False), ("front", True)])
def test_a_layer_is_drawn_in_its_place(layer, after_actors):
    def draw(world, view, canvas):
        canvas.sprites(sprite_rows(view.stance.feet, 1, 1, 1, 1), canvas.lens.axes)

    commands = Composer().compose(scene_with(lambda visuals: visuals.layer(draw, layer)), [], SIZE).commands
    [dots] = [index for index, item in enumerate(commands) if isinstance(item, DrawSprites)]
    assert (dots == len(commands) - 1) == after_actors


def test_a_mechanics_column_follows_its_actor_when_another_goes():
    scene, column = scene_with(), Column(1)
    actors = scene.view.actors
    first, second = actors.ids.tolist()
    actors.column(column)[:, 0] = 1, 2
    scene.world.despawn(first)
    scene.take_tick()
    assert (actors.ids.tolist(), actors.column(column).tolist()) == ([second], [[2]])
