"""Rewrite content/GAME/sounds/*.wav."""

import argparse
import wave
from pathlib import Path

import numpy as np

from tools.sounds import games
from tools.sounds.dsp import RATE, Signal

CONTENT = Path(__file__).resolve().parents[2] / "content"


def write(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    known = games.names()
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"{', '.join(known)} (default: all)")
    chosen = parser.parse_args().games or known
    if unknown := [game for game in chosen if game not in known]:
        parser.error(f"no sounds for {', '.join(unknown)}; choose from {', '.join(known)}")
    for game in chosen:
        for name, signal in games.render(game).items():
            path = CONTENT / game / "sounds" / f"{name}.wav"
            write(path, signal)
            print(f"{path.relative_to(CONTENT.parent)}  {len(signal) / RATE:.2f} s")


if __name__ == "__main__":
    main()
