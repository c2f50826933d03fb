"""Shows a session in a pyglet window, and passes it the keyboard and the mouse."""

import time
from collections.abc import Callable
from typing import Any

import pyglet

from ecs_games.components.scenery import Assets
from ecs_games.errors import MachineError
from ecs_games.frontend.platforms import key_name, this_platform
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.systems.rendering.gl.context import NO_OPENGL, Context, is_software, window_context

# Without this, importing pyglet's window, input or media modules opens a hidden window, or crashes.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.dpi_scaling = "stretch"

_PAUSED_FRAME = 1 / 30
_CAPTURE_SETTLES = 0.15
"""Capturing the mouse moves it to the middle, which must not turn the player's head."""
_BUTTONS = {1: "mouse.left", 2: "mouse.middle", 4: "mouse.right"}


def open_window(title: str, size: tuple[int, int], fullscreen: bool) -> tuple[Any, Context]:
    """Raises MachineError if there is no display, or no OpenGL 3.3."""
    try:
        screen = pyglet.display.get_display().get_default_screen()
    except Exception as error:  # which one depends on the platform, and on what is missing
        remedy = 'to play without one, use "ecs-games sim", which can also save a picture or a GIF'
        raise MachineError(f"there is no display to open a window on ({error})\n{remedy}") from None
    try:
        room = min(screen.width / size[0], screen.height / size[1]) / this_platform().density(screen)
        shrink = 1.0 if room >= 1 else room * 0.9
        config = pyglet.gl.Config(major_version=3, minor_version=3, double_buffer=True, depth_size=24)  # type: ignore[abstract]
        width, height = (round(side * shrink) for side in size)
        window = pyglet.window.Window(width, height, title, resizable=True, config=config)
        if fullscreen:
            window.set_fullscreen(True)
        return window, window_context()
    except Exception as error:  # likewise
        raise MachineError(NO_OPENGL.format(reason=error or type(error).__name__)) from None


class GameWindow:
    def __init__(self, session: Session, fullscreen: bool = False) -> None:
        settings, self._session = session.game.base.settings, session
        title = session.game.texts.translate(settings.title, session.lang) or session.game.name
        self._window, context = open_window(title, settings.window, fullscreen)
        self._platform = this_platform()(self._window)
        session.key_labels, session.fullscreen = self._platform.key_labels, fullscreen
        software = is_software(context)
        # Multisampling costs a software renderer most of its frame rate.
        self._renderer = Renderer(context, samples=0 if software else 4)
        self._shortest_frame = 1 / 60 if software else 1 / 360
        self._last_frame = time.perf_counter()
        self.before_each_frame: Callable[[], None] = lambda: None
        self._game = session.game
        self._shown: object = None
        self._captured_at: float | None = None
        self._visible, self._losing_focus = True, False
        self._window.push_handlers(self)

    def run(self) -> None:
        self._draw()  # before sound and gamepads, which are slow to open
        from ecs_games.frontend.audio import Audio
        from ecs_games.frontend.gamepads import Gamepads

        self._audio, self._gamepads = Audio(), Gamepads(self._session)
        self._shown = None
        pyglet.clock.schedule_once(self._frame, 0)
        try:
            self._platform.run_events()
        finally:
            pyglet.clock.unschedule(self._frame)
            self._audio.forget()
            self._renderer.release()
            self._window.close()

    def _frame(self, _: float) -> None:
        session, began = self._session, time.perf_counter()
        if session.finished:
            pyglet.app.exit()
            return
        self.before_each_frame()
        if session.game is not self._game:
            self._game = session.game
            self._audio.forget()
        if self._losing_focus:
            self._losing_focus = False
            session.lose_focus()
        if session.fullscreen != self._window.fullscreen:
            self._platform.switch_fullscreen()
        session.update(began - self._last_frame)
        self._last_frame = began
        drew = self._draw()
        if session.wants_mouse != (self._captured_at is not None):
            self._window.set_exclusive_mouse(session.wants_mouse)
            self._captured_at = time.perf_counter() if session.wants_mouse else None
        paths = session.round.simulation.world.resource(Assets).paths
        self._audio.set_music(paths[session.music] if session.music else None, session.music_volume)
        for name, volume in session.take_sounds():
            self._audio.play(paths[name], volume)
        # pyglet counts the delay from the start of this frame.
        pyglet.clock.schedule_once(self._frame, self._shortest_frame if drew else _PAUSED_FRAME)

    def _draw(self) -> bool:
        """A paused game is drawn again only when it would look different."""
        session, size = self._session, self._window.get_framebuffer_size()
        if min(size) < 1 or not self._visible:
            return False
        session.density = size[0] / max(1, self._window.get_size()[0])
        overlay = session.overlay(size)
        if session.paused and self._shown == (overlay, session.round):
            return False
        self._shown = (overlay, session.round)
        self._window.switch_to()
        self._renderer.draw(session.round.scene, overlay, self._renderer.context.screen, size)
        self._window.flip()
        return True

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """The mouse counts from the bottom, and under HiDPI in larger units than the framebuffer."""
        (width, height), (pixels_x, pixels_y) = self._window.get_size(), self._window.get_framebuffer_size()
        return (x + 0.5) * pixels_x / max(1, width), (height - y - 0.5) * pixels_y / max(1, height)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        name = key_name(symbol)
        if name == "F11" or (name == "ENTER" and modifiers & pyglet.window.key.MOD_ALT):
            self._session.switch_fullscreen()
            self._platform.switch_fullscreen()
        else:
            self._session.key(name, 1.0)
        return True  # or Escape would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._session.key(key_name(symbol), 0.0)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._move_mouse(x, y, dx, dy, dragging=False)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._move_mouse(x, y, dx, dy, dragging=True)

    def _move_mouse(self, x: float, y: float, dx: float, dy: float, dragging: bool) -> None:
        if self._captured_at is None:
            self._session.hover(*self._pixel(x, y))
        elif time.perf_counter() > self._captured_at + _CAPTURE_SETTLES:
            scale = self._platform.look_scale(dragging)
            self._session.look(dx * scale, dy * scale)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == 1 and self._session.tap(*self._pixel(x, y)):
            return
        self._session.key(_BUTTONS.get(button, ""), 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._session.key(_BUTTONS.get(button, ""), 0.0)

    def on_activate(self) -> None:
        self._losing_focus = False
        if self._captured_at is None:
            self._window.set_exclusive_mouse(False)  # pyglet may have taken back a mouse that we have since let go
        else:
            self._captured_at = time.perf_counter()

    def on_deactivate(self) -> None:
        """Acted on at the next frame, since X11 also sends this just before it gives us the focus."""
        self._losing_focus = True

    def on_hide(self) -> None:
        self._visible = False
        self._session.lose_focus()

    def on_show(self) -> None:
        self._visible, self._shown = True, None

    def on_expose(self) -> None:
        self._shown = None

    def on_resize(self, width: int, height: int) -> bool:
        if self._captured_at is not None:  # the next frame captures it again, at the new middle
            self._window.set_exclusive_mouse(False)
            self._captured_at = None
        return True  # pyglet's own handler would set a projection that we do not use

    def on_close(self) -> bool:
        self._session.finished = True
        return True
