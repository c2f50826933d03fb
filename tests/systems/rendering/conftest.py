import pytest

from ecs_games.systems.rendering.renderer import Renderer


@pytest.fixture
def renderer(opengl):
    with opengl:
        made = Renderer(opengl)
        yield made
        made.release()
