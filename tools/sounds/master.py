"""Final levels, set so that a game can play every file at volume 1."""

import numpy as np

from tools.sounds.dsp import RATE, Signal, fade, filtered, gain, highpass, reverb, samples, wrap

# dBFS. Music is measured over the whole loop, an effect over its loudest tenth of a second.
MUSIC = -23
FOOTSTEP = -26
FREQUENT = -22
ACTION = -17
EVENT = -13
CEILING = -2


def loudness(signal: Signal, seconds: float) -> float:
    """The RMS of the loudest stretch that long."""
    window = samples(seconds)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def effect(signal: Signal, level: float, room: float = 0) -> Signal:
    """Finish a one-shot sound, in a room that rings for `room` seconds."""
    if room:
        signal = reverb(signal, room, 0.3)
    signal = filtered(np.pad(signal, (0, samples(0.1))), highpass(40))
    peak = float(np.abs(signal).max())
    audible = np.flatnonzero(np.abs(signal) > peak * gain(-50))
    signal = signal[: audible[-1] + samples(0.01)]
    signal = fade(signal, 0.001, len(signal) / RATE / 8)
    return signal * min(gain(level) / loudness(signal, 0.1), gain(CEILING) / peak)


def loop(signal: Signal, seconds: float, room: float, wet: float) -> Signal:
    """Finish a piece of music, with the tails of its last notes sounding under its first."""
    signal = filtered(wrap(reverb(signal, room, wet), samples(seconds)), highpass(35))
    return signal * min(gain(MUSIC) / float(signal.std()), gain(CEILING) / float(np.abs(signal).max()))
