"""Shows a session in a pyglet window, and passes it the keyboard and the mouse."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import pyglet

from ecs_games.components.scenery import Assets
from ecs_games.errors import MachineError
from ecs_games.frontend.library.library import Library
from ecs_games.frontend.linux_libraries import name_libraries
from ecs_games.frontend.platforms import key_name, this_platform
from ecs_games.frontend.renderer import OverlayRenderer, Renderer, grains_for
from ecs_games.frontend.session import Session
from ecs_games.frontend.sharpness import Sharpness
from ecs_games.systems.rendering.gl.context import NO_OPENGL, Context, is_software, window_context
from ecs_games.systems.rendering.widgets import DARK, OverlayItem

# Without this, importing pyglet's window, input or media modules opens a hidden window, or crashes.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.dpi_scaling = "stretch"

_PAUSED_FRAME = 1 / 30
_LIBRARY_SIZE = (1280, 720)
_CAPTURE_SETTLES = 0.15
"""Capturing the mouse moves it to the middle, which must not turn the player's head."""
_BUTTONS = {1: "mouse.left", 2: "mouse.middle", 4: "mouse.right"}


def open_window(title: str, size: tuple[int, int], fullscreen: bool) -> tuple[Any, Context]:
    """Raises MachineError if there is no display, or no OpenGL 3.3."""
    name_libraries()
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


def _caption(shown: Session | Library) -> str:
    if isinstance(shown, Library):
        return "ecs-games"
    return shown.game.texts.translate(shown.game.base.settings.title, shown.lang) or shown.game.name


class GameWindow:
    """Given a library, it shows whichever game is chosen there, and comes back when that is left."""

    def __init__(self, shown: Session | Library, fullscreen: bool = False) -> None:
        self._first = self._front = shown
        size = shown.game.base.settings.window if isinstance(shown, Session) else _LIBRARY_SIZE
        self._window, context = open_window(_caption(shown), size, fullscreen)
        self._platform = this_platform()(self._window)
        software = is_software(context)
        # Multisampling costs a software renderer most of its frame rate.
        self._renderer = Renderer(context, samples=0 if software else 4)
        self._library_renderer = OverlayRenderer(context) if isinstance(shown, Library) else None
        self._shortest_frame = 1 / 60 if software else 1 / 360
        self._software = software
        self._last_frame = time.perf_counter()
        self.before_each_frame: Callable[[], None] = lambda: None
        self.closed = False
        """Set it to end `run` at the next frame."""
        self.pads = 0
        self._game: object = None
        self._shown: object = None
        self._captured_at: float | None = None
        self._visible, self._losing_focus = True, False
        self._bring_to_front(shown)
        self._window.push_handlers(self)

    def run(self) -> None:
        self._draw()  # before sound and gamepads, which are slow to open
        from ecs_games.frontend.audio import Audio
        from ecs_games.frontend.gamepads import Gamepads

        self._audio, self._gamepads = Audio(), Gamepads(self)
        self._shown = None
        pyglet.clock.schedule_once(self._frame, 0)
        try:
            self._platform.run_events()
        finally:
            pyglet.clock.unschedule(self._frame)
            self._audio.forget()
            self._renderer.release()
            if self._library_renderer:
                self._library_renderer.release()
            self._window.close()

    def key(self, name: str, value: float, pad: int = 0) -> None:
        self._front.key(name, value, pad)
        self._follow_library()

    def lose_focus(self) -> None:
        self._front.lose_focus()

    def _follow_library(self) -> None:
        if isinstance(library := self._first, Library):
            if library.session and library.session.finished:
                library.end_game()
            if (front := library.session or library) is not self._front:
                self._bring_to_front(front)
                self._window.set_caption(_caption(front))

    def _bring_to_front(self, front: Session | Library) -> None:
        self._front, self._shown, self._sharpness = front, None, Sharpness((1.0,), self._shortest_frame)
        if isinstance(front, Session):
            front.key_labels, front.fullscreen = self._platform.key_labels, self._window.fullscreen

    def _frame(self, _: float) -> None:
        began = time.perf_counter()
        if self.closed or self._first.finished:
            pyglet.app.exit()
            return
        self.before_each_frame()
        self._follow_library()
        front = self._front
        if self._losing_focus:
            self._losing_focus = False
            front.lose_focus()
        front.pads = self.pads
        front.update(began - self._last_frame)
        self._last_frame = began
        drew = self._draw()
        if isinstance(front, Library):
            front.take_a_picture(self._renderer)
        self._do_as_asked(front if isinstance(front, Session) else None)
        # pyglet counts the delay from the start of this frame.
        pyglet.clock.schedule_once(self._frame, self._shortest_frame if drew else _PAUSED_FRAME)

    def _do_as_asked(self, session: Session | None) -> None:
        """About the screen, the mouse and the sound."""
        if session and session.fullscreen != self._window.fullscreen:
            self._platform.switch_fullscreen()
        if (wants_mouse := bool(session and session.wants_mouse)) != (self._captured_at is not None):
            self._window.set_exclusive_mouse(wants_mouse)
            self._captured_at = time.perf_counter() if wants_mouse else None
        if (game := session.game if session else None) is not self._game:
            self._game = game
            self._audio.forget()
        if session:
            paths = session.round.simulation.world.resource(Assets).paths
            self._audio.set_music(paths[session.music] if session.music else None, session.music_volume)
            for name, volume in session.take_sounds():
                self._audio.play(paths[name], volume)

    def _draw(self) -> bool:
        """A paused game, or the library, is drawn again only when it would look different."""
        front, size = self._front, self._window.get_framebuffer_size()
        if min(size) < 1 or not self._visible:
            return False
        front.density = size[0] / max(1, self._window.get_size()[0])
        overlay, played = front.overlay(size), front.round if isinstance(front, Session) else None
        if (isinstance(front, Library) or front.paused) and self._shown == (overlay, played):
            return False
        self._shown = (overlay, played)
        self._window.switch_to()
        if isinstance(front, Session):
            self._draw_game(front, overlay, size)
        elif self._library_renderer:
            self._library_renderer.draw(DARK, overlay, self._renderer.context.screen, size)
        self._window.flip()
        return True

    def _draw_game(self, session: Session, overlay: Sequence[OverlayItem], size: tuple[int, int]) -> None:
        """In software, play is as sharp as there is time for."""
        scene, context = session.round.scene, self._renderer.context
        if not self._software or session.paused:
            self._renderer.draw(scene, overlay, context.screen, size)
            return
        if (scales := tuple(1 / grain for grain in grains_for(scene))) != self._sharpness.scales:
            self._sharpness = Sharpness(scales, self._shortest_frame)
        # Ticks take their share of a frame. A bot's thinking is left out, since it fills whatever time it is given.
        began = time.perf_counter() if scene.view.turn_based else self._last_frame
        self._renderer.draw(scene, overlay, context.screen, size, round(1 / self._sharpness.scale))
        context.finish()  # here, since showing the picture may also wait for the monitor
        self._sharpness.note(time.perf_counter() - began)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """The mouse counts from the bottom, and under HiDPI in larger units than the framebuffer."""
        (width, height), (pixels_x, pixels_y) = self._window.get_size(), self._window.get_framebuffer_size()
        return (x + 0.5) * pixels_x / max(1, width), (height - y - 0.5) * pixels_y / max(1, height)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        name = key_name(symbol)
        if name == "F11" or (name == "ENTER" and modifiers & pyglet.window.key.MOD_ALT):
            if isinstance(self._front, Session):
                self._front.switch_fullscreen()
            self._platform.switch_fullscreen()
        else:
            self.key(name, 1.0)
        return True  # or Escape would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.key(key_name(symbol), 0.0)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._move_mouse(x, y, dx, dy, dragging=False)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._move_mouse(x, y, dx, dy, dragging=True)

    def _move_mouse(self, x: float, y: float, dx: float, dy: float, dragging: bool) -> None:
        if isinstance(self._front, Library):
            self._front.point_at(*self._pixel(x, y))
        elif self._captured_at is None:
            self._front.hover(*self._pixel(x, y))
        elif time.perf_counter() > self._captured_at + _CAPTURE_SETTLES:
            scale = self._platform.look_scale(dragging)
            self._front.look(dx * scale, dy * scale)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == 1 and self._front.tap(*self._pixel(x, y)):
            return
        self.key(_BUTTONS.get(button, ""), 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.key(_BUTTONS.get(button, ""), 0.0)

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
        self._front.lose_focus()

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
        self.closed = True
        return True
