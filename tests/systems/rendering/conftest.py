import pytest

from ecs_games.frontend.renderer import Renderer
from ecs_games.systems.rendering.gl.context import is_software
from tests.systems.rendering.art import Art, make_game


@pytest.fixture
def renderer(opengl):
    with opengl:
        made = Renderer(opengl)
        yield made
        made.release()


@pytest.fixture
def plain(opengl):
    """With no multisampling, as in software."""
    with opengl:
        if not is_software(opengl):
            pytest.skip("a GPU takes none of these shortcuts")
        made = Renderer(opengl, samples=0)
        yield made
        made.release()


@pytest.fixture(scope="session")
def art_game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("art") / "game")


@pytest.fixture
def art(art_game):
    return lambda rows, rest="": Art(rows.split(), rest, game=art_game, players=int("@" in rows))
