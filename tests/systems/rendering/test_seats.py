"""Several scenes watch one world, each for a seat of its own."""

import pytest

from ecs_games.components.outcome import Outcome
from ecs_games.systems.hud import hud_lines
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.scene import Scene
from ecs_games.testing import make_play
from tests.systems.rendering.scenes import players_at


def far_apart(rest=""):
    rows = ["." * 120] * 3 + ["#" * 120]
    return make_play(f"map: {rows}\n{players_at((2, 2), (110, 2))}{rest}", game="ladders", players=2).world


def test_each_seat_has_a_camera_of_its_own():
    world = far_apart()
    both, first, second = (Scene(world, seat).view.focus for seat in (None, 1, 2))
    assert both[0] < 2 < 111 < both[2]
    assert first[0] < 2 < first[2] < 60 < second[0] < 110 < second[2]


def test_only_its_own_body_has_a_pin():
    world = far_apart("camera: {tiles: [200, 24]}")
    counts = [len(lay_out_hud(Scene(world, seat), "en", (800, 400))) for seat in (None, 2)]
    assert counts[0] == counts[1] + 1


def test_self_in_the_hud_is_the_seat_that_looks():
    world = far_apart("hud: [{text: 'At {self.Position.x}'}]")
    assert [hud_lines(world, "en", seat)[-1].text for seat in (None, 1, 2)] == ["At 2.5", "At 2.5", "At 110.5"]


def test_a_seat_sees_its_own_minimap():
    cast = "entities: [{template: player, at: [1, 1]}, {template: player, at: [2, 1]}]"
    world = make_play(f"map: ['####', '#..#', '####']\n{cast}", game="maze").world
    owners = [next(line.entity for line in hud_lines(world, "en", seat) if line.role == "minimap") for seat in (1, 2)]
    assert owners[1] == owners[0] + 1


@pytest.mark.parametrize(
    ("winner", "seat", "heading"),
    [
        (2, 2, "You win!"),
        (2, 1, "Player 2 wins!"),
        (1, 2, "Player 1 wins!"),
        (2, None, "Player 2 wins!"),
        (1, None, "You win!"),
        (None, 2, "Game over"),
    ],
)
def test_the_heading_is_true_for_whoever_reads_it(winner, seat, heading):
    world = far_apart("endings: {win: $you_win, loss: $you_lose}")
    outcome = world.resource(Outcome)
    outcome.result, outcome.winner = "win" if winner == 1 else "loss", winner
    assert hud_lines(world, "en", seat)[-1].text == heading
