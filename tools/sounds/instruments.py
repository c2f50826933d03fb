"""Pitched instruments. Each takes a pitch in hertz and how long the note is held."""

from collections.abc import Callable

import numpy as np

from tools.sounds.dsp import (
    RATE,
    Signal,
    clock,
    curve,
    fade,
    harmonics,
    hiss,
    lowpass,
    mix,
    modes,
    normalise,
    pulse,
    samples,
    strike,
    wobble,
)

Instrument = Callable[[float, float], Signal]


def _string(pitch: float, ring: float, damping: float, cutoff: float) -> Signal:
    """Karplus-Strong: a pluck circulating in a lossy delay line, down 60 dB after `ring` seconds.

    The loop is solved in the frequency domain, where the delay can be any fraction of a sample and the
    loss filter adds none of its own. A whole-sample delay line would be far out of tune at this rate.
    """
    hz = np.asarray(np.fft.rfftfreq(1 << samples(1.5 * ring).bit_length(), 1 / RATE), dtype=np.float64)
    delay = -2j * np.pi * hz / pitch
    loss = 10 ** (-3 / (ring * pitch)) * (1 - damping * np.sin(np.pi * hz / RATE) ** 2)
    pluck = (1 - np.exp(0.22 * delay)) / (1 + 1j * hz / pitch) * lowpass(cutoff)(hz)
    return normalise(np.fft.irfft(pluck / (1 - loss * np.exp(delay)))[: samples(ring)])


def _vibrato(pitch: float, seconds: float, depth: float) -> Signal:
    """Players let a note settle before they shake it."""
    return pitch * wobble(seconds, 5.4, depth * np.clip((clock(seconds) - 0.12) / 0.3, 0, 1))


def pizzicato(pitch: float, seconds: float) -> Signal:
    return fade(_string(pitch, 0.75 + seconds / 2, 0.7, 2800), 0.005, 0.1)


def harp(pitch: float, seconds: float) -> Signal:
    return fade(_string(pitch, 2.2 + seconds, 0.5, 2200), 0.003, 0.3)


def guitar(pitch: float, seconds: float) -> Signal:
    return fade(_string(pitch, 2.5, 0.6, 2600)[: samples(seconds + 0.08)], 0.002, 0.08)


def upright_bass(pitch: float, seconds: float) -> Signal:
    return fade(_string(pitch, 2.2, 0.95, 700)[: samples(seconds + 0.05)], 0.005, 0.06)


def marimba(pitch: float, seconds: float) -> Signal:
    ring = (0.6 + seconds / 2) * (440 / pitch) ** 0.4
    return modes(pitch, (1, 1, ring), (4, 0.4, ring / 3), (9.9, 0.12, ring / 8))


def vibraphone(pitch: float, seconds: float) -> Signal:
    ring = 1.2 + 1.5 * seconds
    return modes(pitch, (1, 1, ring), (4, 0.2, ring / 3), (10, 0.04, 0.15)) * wobble(ring, 4.5, 0.2)


def bell(pitch: float, seconds: float) -> Signal:
    ring = 0.3 + 2.5 * seconds
    return modes(pitch, (1, 1, ring), (2, 0.2, ring * 0.7), (2.76, 0.25, ring / 3), (5.4, 0.1, ring / 6))


def lips(pitch: Signal, breath: Signal, cutoff: float) -> Signal:
    """A brass tone: the harder it is blown, the further up the harmonics reach."""
    reach = cutoff * (0.15 + 0.85 * breath**2)
    levels = (n**-0.6 / (1 + ((n - 1) * pitch / reach) ** 3) for n in range(1, 33))
    return breath * harmonics(pitch, levels)


def _brass(pitch: float, seconds: float, attack: float, cutoff: float) -> Signal:
    length = seconds + 0.04
    time = clock(length)
    breath = fade(0.78 + 0.3 * np.exp(-time / 0.1), attack, 0.07)
    scoop = 1 - 0.025 * np.exp(-time / 0.018)
    return lips(_vibrato(pitch, length, 0.004) * scoop, breath, cutoff)


def trumpet(pitch: float, seconds: float) -> Signal:
    return _brass(pitch, seconds, 0.025, 2800)


def horn(pitch: float, seconds: float) -> Signal:
    return _brass(pitch, seconds, 0.04, 1200)


def tuba(pitch: float, seconds: float) -> Signal:
    return _brass(pitch, seconds, 0.035, 480)


def flute(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.08
    tone = harmonics(_vibrato(pitch, length, 0.005), [1, 0.3, 0.12, 0.04, 0.015])
    return fade((tone + 0.07 * hiss(length, 2 * pitch, 1.5)) * curve(length, 0.85, 1, 0.7), 0.06, 0.13)


def clarinet(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.02
    tone = harmonics(_vibrato(pitch, length, 0.003), [1, 0.05, 0.5, 0.08, 0.22, 0.04, 0.08, 0.01, 0.02])
    return fade(tone * curve(length, 1, 0.6), 0.018, 0.07)


def theremin(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.05
    swoop = 1 - 0.06 * np.exp(-clock(length) / 0.035)
    return fade(harmonics(pitch * swoop * wobble(length, 6.2, 0.013), [1, 0.25, 0.1, 0.03]), 0.05, 0.1)


def pad(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.6
    levels = [n**-1.7 for n in range(1, 8)]
    voices = [(1, 1), (0.996, 0.4), (1.0035, 0.4)]
    tone = mix(*(level * harmonics(curve(length, pitch * detune), levels) for detune, level in voices))
    return fade(tone, 0.45, 0.7)


def chip(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.02
    sustain = 0.55 + 0.45 * np.exp(-clock(length) / 0.08)
    return fade(pulse(_vibrato(pitch, length, 0.007), 0.3) * sustain, 0.004, 0.05)


def synth_bass(pitch: float, seconds: float) -> Signal:
    reach = 300 + 1400 * np.exp(-clock(seconds) / 0.05)
    levels = (1 / n / (1 + (n * pitch / reach) ** 3) for n in range(1, 25))
    return strike(harmonics(curve(seconds, pitch), levels), 0.004, 7)
