"""Feeds the desktop's gamepads to a session."""

import contextlib
from typing import Any

import pyglet

from ecs_games.frontend.gamepad import Gamepad, Listener


class Gamepads:
    """Watches for gamepads coming and going. A machine without any, or without the means, just has none."""

    def __init__(self, session: Listener) -> None:
        self._session = session
        self._connected: dict[Any, Gamepad] = {}
        try:
            self._manager = pyglet.input.ControllerManager()
            present = self._manager.get_controllers()
        except Exception:  # each system's drivers raise their own kinds
            return
        self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in present:
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception:  # likewise
            return
        self._connected[controller] = Gamepad(self._session, len(self._connected))
        controller.push_handlers(self._connected[controller])
        self._session.pads = len(self._connected)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._connected:
            for pad in self._connected.values():
                pad.let_go()
            controller.remove_handlers(self._connected.pop(controller))
            with contextlib.suppress(Exception):
                controller.close()  # Windows offers the same object when it comes back, and it must open again
            for number, pad in enumerate(self._connected.values()):
                pad.number = number
            self._session.pads = len(self._connected)
            self._session.lose_focus()
