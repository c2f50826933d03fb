"""The colours, a character each. Every ramp leans to violet in its shade and to yellow in its light."""

from tools.art.pixels import Palette


def _ramp(characters: str, colours: str) -> Palette:
    return dict(zip(characters, colours.split(), strict=True))


PALETTE = {
    **_ramp("kdefFw", "#1f1a33 #37355a #5a5c82 #8b8fb0 #c3c9de #fffbf0"),
    **_ramp("123456", "#14303c #1c4f45 #2b7548 #4a9c48 #6fb94f #a8dc6a"),
    **_ramp("quUyY", "#4a2a35 #7a4538 #a8683f #d29f60 #ebcb8b"),
    **_ramp("mrR", "#7d2146 #c9363f #f2654a"),
    **_ramp("ogG", "#e8842c #ffc53d #fff09a"),
    **_ramp("nabBc", "#24397a #2f66b8 #3a85d4 #5bb0ea #b0ecf5"),
    **_ramp("vpP", "#4d2a85 #8a4fd0 #c68cf5"),
    **_ramp("Ii", "#d9508f #ff9fbe"),
    **_ramp("sS", "#e8946f #ffd2a6"),
    **_ramp("tT", "#1f7f86 #45ccb4"),
    "_": "#1a143c50",
}

MARSH = {
    **PALETTE,
    **_ramp("123456", "#22303a #35503f #587444 #80964a #a0ae56 #d2d478"),
    **_ramp("nabBc", "#1b4260 #226a80 #2b8694 #4aaaa8 #b5ecd8"),
}
CAVE = {
    **PALETTE,
    **_ramp("123456", "#15112b #272850 #363d66 #414b76 #536290 #8098bc"),
    **_ramp("nabBc", "#142a5c #17488a #1a62a4 #2f9ccc #8ff0f0"),
    **_ramp("quUyY", "#221a3e #3d2c5c #5e427a #8a6298 #b990b8"),
}
KEEP = {
    **PALETTE,
    **_ramp("123456", "#1a1528 #363850 #4a5068 #565f76 #667286 #8793a0"),
    **_ramp("quUyY", "#2a2036 #574256 #84666e #b09488 #dcc6a8"),
    **_ramp("nabBc", "#24397a #254478 #2c568c #4480b0 #9cd0e0"),
}
MOOR = {
    **PALETTE,
    **_ramp("123456", "#1c2238 #2c4250 #41625e #5a7c68 #74927a #b9a0cc"),
    **_ramp("quUyY", "#3a2c40 #5e4c58 #857074 #a8948c #c8b8a8"),
    **{character: KEEP[character] for character in "nabBc"},
}


def recoloured(old: str, new: str, palette: Palette = PALETTE) -> Palette:
    """Each of the `old` characters takes the colour of its counterpart among the `new`."""
    return {**palette, **{before: palette[after] for before, after in zip(old, new, strict=True)}}
