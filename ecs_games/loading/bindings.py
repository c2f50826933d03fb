"""The names that `controls` can give to keys, the mouse and gamepads."""

import string

KEYS = (
    *string.ascii_uppercase,
    *string.digits,
    *(f"NUM_{digit}" for digit in string.digits),
    *("LEFT", "RIGHT", "UP", "DOWN", "SPACE", "ENTER", "TAB", "BACKSPACE", "INSERT", "DELETE"),
    *("HOME", "END", "PAGEUP", "PAGEDOWN", "LSHIFT", "RSHIFT", "LCTRL", "RCTRL", "LALT", "RALT"),
    *("COMMA", "PERIOD", "SLASH", "BACKSLASH", "SEMICOLON", "APOSTROPHE", "MINUS", "EQUAL"),
    *("BRACKETLEFT", "BRACKETRIGHT", "GRAVE"),
)
MOUSE = ("mouse.left", "mouse.right", "mouse.middle", "mouse.x", "mouse.y")
DIRECTIONS = ("left", "right", "up", "down")
PAD = (
    *(f"pad.{name}" for name in ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", *DIRECTIONS)),
    *(f"pad.look_{direction}" for direction in DIRECTIONS),
)
"""`pad.left` and its kin are the d-pad and the left stick; `pad.look_left` and its kin are the right stick."""

BINDINGS = {name.casefold(): name for name in (*KEYS, *MOUSE, *PAD)}
