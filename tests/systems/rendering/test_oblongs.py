import pytest

from ecs_games.systems.rendering.scene import Scene
from tests.systems.movers import start


@pytest.mark.parametrize("view", ["side", "top"])
@pytest.mark.parametrize(("look", "turns"), [("", False), ("eyes: true", True)])
def test_a_bat_is_drawn_as_its_hitbox_lies(view, look, turns):
    play = start("... ... .@. ...", f"Walk: {{}}, Hitbox: {{size: [0.4, 2.4, 1]}}, Appearance: {{{look}}}", view=view)
    assert bool(Scene(play.world).view.stance.yaw[0]) == turns
