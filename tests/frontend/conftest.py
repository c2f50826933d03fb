import pytest

from tests.frontend.games import write_game


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "corridor")
