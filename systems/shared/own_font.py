"""The font that comes with the engine."""

from pathlib import Path

import fontpkg_nunito

OWN_FONT: Path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
