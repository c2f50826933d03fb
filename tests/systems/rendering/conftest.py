import pytest

from ecs_games.frontend.renderer import Renderer
from tests.systems.rendering.art import Art, make_game


@pytest.fixture
def renderer(opengl):
    with opengl:
        made = Renderer(opengl)
        yield made
        made.release()


@pytest.fixture(scope="session")
def art_game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("art") / "game")


@pytest.fixture
def art(art_game):
    return lambda rows, rest="": Art(rows.split(), rest, game=art_game, players=int("@" in rows))
