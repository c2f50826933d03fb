"""Drums, and the knocks and bubbles that effects are built from."""

import numpy as np

from tools.sounds.dsp import Signal, clock, glide, hiss, mix, modes, sine, strike


def thump(pitch: float, seconds: float) -> Signal:
    """A skin or a soft body, which starts sharp and settles."""
    return strike(sine(pitch * (1 + 1.4 * np.exp(-clock(seconds) / 0.018))))


def bubble(pitch: float, seconds: float) -> Signal:
    """A bubble rings higher as it nears the surface."""
    return strike(sine(glide(seconds, pitch, 2.4 * pitch)), 0.002, 30)


def kick() -> Signal:
    return mix(thump(58, 0.25), 0.12 * strike(hiss(0.02, 2000)))


def snare() -> Signal:
    return mix(strike(hiss(0.2, 2800, 0.5, 1)), modes(190, (1, 0.4, 0.12), (1.7, 0.2, 0.08)))


def hat() -> Signal:
    return strike(hiss(0.07, 7000, 1.5, 2))


def shaker() -> Signal:
    return strike(hiss(0.11, 5500, 1.5, 3), 0.02, 35)


def brush() -> Signal:
    return strike(hiss(0.25, 3000, 0.6, 4), 0.012, 40)


def cymbal() -> Signal:
    return strike(mix(hiss(1.4, 6000, 1, 5), 0.4 * hiss(1.4, 3900, 8, 6), 0.4 * hiss(1.4, 5300, 10, 7)))


def woodblock(pitch: float) -> Signal:
    body = modes(pitch, (1, 1, 0.11), (1.58, 0.4, 0.06), (2.71, 0.25, 0.035))
    return mix(body, 0.3 * strike(hiss(0.012, 3000, 1, 8), 0.0005))


def frame_drum(pitch: float) -> Signal:
    skin = modes(pitch, (1, 1, 0.7), (1.59, 0.6, 0.35), (2.14, 0.4, 0.25), (2.92, 0.25, 0.15))
    return mix(skin, 0.3 * strike(hiss(0.05, 700, 1, 9)))


def clank(pitch: float, seconds: float) -> Signal:
    """A small piece of metal."""
    partials = [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.6), (2.83, 0.4, 0.45), (4.17, 0.25, 0.3)]
    return modes(pitch, *((ratio, level, ring * seconds) for ratio, level, ring in partials))
