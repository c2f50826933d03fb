import pytest

from tests.machine import wait_for

RESIZED = (700, 501)


@pytest.mark.slow
def test_a_window_larger_than_a_dense_screen_is_shrunk_to_fit(display, game):
    display.set_dpi(288)
    width, height = display.run(game).now().size
    assert width <= display.SIZE[0]
    assert height <= display.SIZE[1]


@pytest.mark.slow
def test_a_key_that_was_let_go_elsewhere_works_at_its_next_press(display, game):
    window = display.run(game, "--level", game / "open.yaml", "--set", "hero.Walk.speed=0.5")
    window.hold("Right")
    window.until(lambda frame: frame.tick > 0)
    window.unfocus()
    paused = window.until(lambda frame: frame.paused)
    window.release("Right")
    window.focus()
    window.press("Escape", "Right")
    window.until(lambda frame: frame.x() > paused.x())


@pytest.mark.slow
def test_f11_comes_back_from_full_screen_at_the_size_that_it_left(display, game):
    window = display.run(game)
    window.resize(*RESIZED)
    for size in (display.SIZE, RESIZED):
        window.press("F11")
        window.until(lambda frame, size=size: frame.size == list(size))
        window.focus()
    assert window.screenshot().getpixel((RESIZED[0] - 2, 1)) == (0, 255, 0)


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 2])
def test_mouse_look_is_the_same_at_any_density(display, scale):
    display.set_dpi(96 * scale)
    window = display.run("maze", "--level", "tutorial", "--seed", 1, "--set", "enemy.Walk.speed=0")
    window.resize(480, 300)
    window.settle()
    before = window.now().seat()["Heading"]["degrees"]

    def turn():
        """Motion is ignored just after a capture, so it is sent until it counts."""
        window.move_mouse(50, 0)
        return window.settle(10).seat()["Heading"]["degrees"] - before

    assert wait_for(turn) == pytest.approx(50 * 0.12)


@pytest.mark.slow
def test_a_resize_to_an_odd_height_turns_nobodys_head(display):
    window = display.run("maze", "--level", "tutorial", env={"force_gl_renderer": "A slow GPU"})
    window.settle(10)
    window.resize(*RESIZED)
    assert window.settle(20).seat()["Heading"] == {"degrees": 0}
