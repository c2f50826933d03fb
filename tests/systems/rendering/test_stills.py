"""In software, what stands still is copied from frame to frame."""

import pytest

from ecs_games.systems.rendering.frame import DrawMesh
from ecs_games.systems.rendering.gl import output
from ecs_games.systems.rendering.gl.executor import Executor
from ecs_games.systems.rendering.gl.stills import Stills
from tests.systems.rendering.scenes import SIZE, Show, players_at


def walker():
    return Show(["." * 8, "." * 8, "#" * 8], players_at((2, 1)))


def test_terrain_under_a_camera_at_rest_is_not_drawn_again(plain, monkeypatch):
    show, drawn, draw = walker(), [], Executor._draw
    for _ in range(3):
        show.picture(plain)
    monkeypatch.setattr(Executor, "_draw", lambda self, command: (drawn.append(command), draw(self, command)))
    show.picture(plain)
    assert {command.program.name for command in drawn if isinstance(command, DrawMesh)} == {"model"}


def test_a_flat_map_is_kept_up_to_what_keeps_changing(plain, art, monkeypatch):
    show, drawn, draw = art("....... @...... #######"), [], Executor._draw
    monkeypatch.setattr(Executor, "_draw", lambda self, command: (drawn.append(command), draw(self, command)))
    for step in ["wait"] * 4 + ["right", "wait", "wait", "wait"] * 3:
        drawn.clear()
        show.run(step, 4)
        copied = show.picture(plain)
    assert [len(command.rows) for command in drawn] == [1]
    monkeypatch.setattr(Stills, "count", lambda *_: (0, False))
    assert (copied == show.picture(plain)).all()


@pytest.mark.parametrize("as_a_window", [False, True])
def test_the_pictures_are_those_that_drawing_it_all_gives(plain, monkeypatch, as_a_window):
    monkeypatch.setattr(output, "_is_a_window", lambda target: as_a_window)

    def film():
        show, pictures = walker(), []
        for size in [SIZE] * 5 + [(200, 100)] * 5 + [SIZE] * 2:
            show.run("right", 2)
            pictures.append(show.picture(plain, size).tobytes())
        return pictures

    copied = film()
    monkeypatch.setattr(Stills, "count", lambda *_: (0, False))
    assert copied == film() and len(set(copied)) == len(copied)
