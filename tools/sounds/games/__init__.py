"""One module for each folder of content/. Its `sounds()` returns finished signals by file name."""

import importlib
import pkgutil

from tools.sounds.dsp import Signal


def names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))


def render(game: str) -> dict[str, Signal]:
    sounds: dict[str, Signal] = importlib.import_module(f"{__name__}.{game.replace('-', '_')}").sounds()
    return sounds
