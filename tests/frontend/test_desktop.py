from tests.frontend.games import SIZE


def test_a_window_larger_than_a_dense_screen_is_shrunk_to_fit(display, game):
    display.set_dpi(288)
    width, height = display.run(game).now().size
    assert width <= display.SIZE[0]
    assert height <= display.SIZE[1]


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


def test_f11_comes_back_from_full_screen(display, game):
    window = display.run(game)
    for size in (display.SIZE, SIZE):
        window.press("F11")
        window.until(lambda frame, size=size: frame.size == list(size))
        window.focus()
    assert window.screenshot().getpixel((SIZE[0] - 2, 1)) == (0, 255, 0)
