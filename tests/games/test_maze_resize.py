import pytest

from tests.games.test_maze_screen import turn_head


@pytest.mark.slow
def test_the_mouse_still_looks_around_with_no_jump_after_the_window_shrinks(display):
    window = display.run("maze", "--level", "tutorial", "--seed", 1)
    turn_head(window, 5)
    for size in [(900, 600), (400, 280)]:
        window.resize(*size)
        window.settle()
        assert turn_head(window, 5) == pytest.approx((0.6, 0), abs=0.7)
