"""Keys are named by their place, after what a US keyboard prints there. These are each system's codes for them."""

from collections.abc import Iterable, Mapping

_US_CHARACTERS = ("1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'`", "\\ZXCVBNM,./")
_SIGNS = {
    "-": "MINUS",
    "=": "EQUAL",
    "[": "BRACKETLEFT",
    "]": "BRACKETRIGHT",
    ";": "SEMICOLON",
    "'": "APOSTROPHE",
    "`": "GRAVE",
    "\\": "BACKSLASH",
    ",": "COMMA",
    ".": "PERIOD",
    "/": "SLASH",
}


def _places(*rows: Iterable[int]) -> dict[int, str]:
    return {
        code: _SIGNS.get(character, character)
        for codes, characters in zip(rows, _US_CHARACTERS, strict=True)
        for code, character in zip(codes, characters, strict=True)
    }


_NUMBER_PAD = dict(zip((82, 79, 80, 81, 75, 76, 77, 71, 72, 73), (f"NUM_{digit}" for digit in range(10)), strict=True))
WINDOWS_PLACES = _places(range(2, 14), range(16, 28), range(30, 42), range(43, 54)) | _NUMBER_PAD
"""A PC's scan codes. The number pad is here because Num Lock and Shift change what it types."""
X11_PLACES = {code + 8: name for code, name in WINDOWS_PLACES.items()}
MACOS_PLACES = _places(
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 50),
    (42, 6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)

_KEYSYM_CODECS = {0: "latin-1", 1: "iso8859-2", 2: "iso8859-3", 3: "iso8859-4", 6: "koi8-u"}
"""X11's older keysyms are a character set in the high byte, and its code in the low one."""
_DEAD_KEYSYMS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}
_UNICODE_KEYSYMS = range(0x1000000, 0x1110000)
LEGIBLE = frozenset(map(chr, (*range(0x21, 0x7F), *range(0xA1, 0x17F), *range(0x400, 0x460)))) - {
    "\N{SOFT HYPHEN}",
    "ĳ",
}
"""Latin and Cyrillic, which the font has. Keyboards for other scripts print the US letters as well."""


def keysym_character(keysym: int) -> str:
    """What an X11 keysym types, or nothing."""
    if keysym in _UNICODE_KEYSYMS:
        return chr(keysym - _UNICODE_KEYSYMS.start)
    if codec := _KEYSYM_CODECS.get(keysym >> 8):
        return bytes([keysym & 0xFF]).decode(codec, "ignore")
    return _DEAD_KEYSYMS.get(keysym, "")


def own_labels(typed: Mapping[str, str]) -> dict[str, str]:
    """From what each place types, the labels that differ from its name. Digits stay, as AZERTY prints them too."""
    labels = {name: text.upper() if text.upper() in LEGIBLE else text for name, text in typed.items()}
    return {
        name: label
        for name, label in labels.items()
        if label in LEGIBLE and _SIGNS.get(label, label) != name and not name[-1].isdigit()
    }
