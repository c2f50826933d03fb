from ecs_games.runtime.loaded_game import LoadedGame
from tests.games.drawn import write_level
from tests.games.test_blob_wars_screen import PHONE, Screen


def test_a_board_of_more_than_26_rows_shows_whole(tmp_path):
    screen = Screen(LoadedGame("blob-wars"), write_level(tmp_path, "R..B" + " ...." * 39), PHONE)
    assert all(0 <= screen.pixel(x, y)[0] <= PHONE[0] for x in (0, 4) for y in (0, 40))
