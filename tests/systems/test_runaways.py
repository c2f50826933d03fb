"""Levels whose rules take away the player or breed without end."""

import pytest

from ecs_games.errors import ContentError
from tests.helpers import of_type
from tests.solver.levels import start


def test_a_turn_returns_when_it_removes_the_last_player_and_leaves_a_bot():
    simulation = start(
        "crates",
        "####### #@x--R# #######",
        templates={
            "hero": {"Seat": {}, "Pusher": {}, "Hitbox": {"size": 0.7}},
            "rival": {"extends": "hero"},
            "trap": {"Hitbox": {"size": 0.5}},
        },
        legend={"@": "hero", "R": "rival", "x": "trap"},
        entities=[{"template": "crate", "at": [3, 1]}],
        rules=[{"when": {"touched": ["hero", "trap"]}, "do": {"remove": "self"}}],
    )
    assert len(of_type(simulation.run("right"), "moved")) == 1
    assert [entity["template"] for entity in simulation.state()["entities"]].count("hero") == 0


@pytest.mark.slow
def test_breeding_on_touch_ends_in_an_error_at_the_rule():
    simulation = start(
        "maze",
        "P....",
        templates={"rabbit": {"Hitbox": {"size": 0.6}}},
        entities=[{"template": "rabbit", "at": [3, 0], "count": 2}],
        rules=[{"when": {"touched": ["rabbit", "rabbit"]}, "do": {"spawn": {"template": "rabbit", "at": "self"}}}],
    )
    with pytest.raises(ContentError, match=r"level\.yaml:1:\d+: .*limit"):
        simulation.run("wait*10")
