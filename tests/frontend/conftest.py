import pytest

from ecs_games.frontend.keeping import MemoryStore
from tests.frontend.games import start_session, write_game
from tests.frontend.playing import by_key, by_pad, by_pointer, play, press


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "corridor")


@pytest.fixture
def session(game):
    return start_session(game)


@pytest.fixture
def paused(session):
    session.key("RIGHT", 1)
    play(session, 0.25)
    press(session, "ESCAPE")
    return session


@pytest.fixture(params=[by_key, by_pad, by_pointer])
def choose(request):
    return request.param


@pytest.fixture
def store():
    return MemoryStore()
