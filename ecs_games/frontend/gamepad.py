"""Turns one gamepad's buttons and sticks into the names in `controls`."""

from typing import Any, Protocol

_BUTTONS = {"leftshoulder": "lb", "rightshoulder": "rb", "lefttrigger": "lt", "righttrigger": "rt"}
_DEAD_ZONE = 0.3
_FULL_TILT = 0.8
_STILL_FULL = 0.65
"""A full tilt lasts down to here, or a trembling thumb would step through a menu."""


class Listener(Protocol):
    """A session, or what stands for one."""

    pads: int

    def key(self, name: str, value: float, pad: int = 0) -> None: ...

    def lose_focus(self) -> None: ...


class Gamepad:
    """Its methods are the event handlers of one of pyglet's controllers. A browser's adapter calls them too."""

    def __init__(self, session: Listener, number: int) -> None:
        self._session, self.number = session, number
        self._values: dict[tuple[str, str], float] = {}

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set("button", _BUTTONS.get(button, button), 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set("button", _BUTTONS.get(button, button), 0.0)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._set("trigger", _BUTTONS.get(trigger, trigger), float(value > 0.5))

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._tilt("dpad", "", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        self._tilt(stick, "look_" if stick == "rightstick" else "", vector)

    def let_go(self) -> None:
        for source, name in list(self._values):
            self._set(source, name, 0.0)

    def _tilt(self, source: str, prefix: str, vector: Any) -> None:
        for name, tilt in (("left", -vector.x), ("right", vector.x), ("up", vector.y), ("down", -vector.y)):
            if tilt < _STILL_FULL or self._values.get((source, prefix + name)) != 1:
                self._set(source, prefix + name, max(0.0, min(1.0, (tilt - _DEAD_ZONE) / (_FULL_TILT - _DEAD_ZONE))))

    def _set(self, source: str, name: str, value: float) -> None:
        """The d-pad and the stick share names, so the one that is pushed further counts."""
        before = self._strongest(name)
        self._values[source, name] = value
        if (after := self._strongest(name)) != before:
            self._session.key(f"pad.{name}", after, self.number)

    def _strongest(self, name: str) -> float:
        return max((value for (_, other), value in self._values.items() if other == name), default=0.0)
