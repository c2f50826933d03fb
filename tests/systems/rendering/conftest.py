import pytest

from ecs_games.frontend.renderer import Renderer


@pytest.fixture
def renderer(opengl):
    with opengl:
        made = Renderer(opengl)
        yield made
        made.release()
