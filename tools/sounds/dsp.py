"""Signal helpers: curves, oscillators, filters and mixing. Times are seconds, frequencies hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 22050
NYQUIST = RATE / 2

Signal = NDArray[np.float64]
Spectrum = NDArray[np.complex128]
Response = Callable[[Signal], Spectrum]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def normalise(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Signal:
    """A frequency that slides through evenly spaced pitches, evenly to the ear."""
    return np.exp(curve(seconds, *np.log(pitches)))


def wobble(seconds: float, rate: float, depth: float | Signal) -> Signal:
    """A factor that swings about 1, for vibrato and tremolo."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Bring both ends smoothly to exactly zero."""
    index = np.arange(len(signal))
    rise = np.minimum(index / samples(attack), 1)
    fall = np.minimum(index[::-1] / samples(release), 1)
    shape: Signal = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return signal * shape


def strike(signal: Signal, attack: float = 0.002, drop: float = 50) -> Signal:
    """Start at once, then die away by `drop` decibels over the signal's length."""
    dying = signal * np.geomspace(1, gain(-drop), len(signal))
    return fade(dying, attack, len(signal) / RATE / 5)


def harmonics(pitch: Signal, levels: Iterable[float | Signal]) -> Signal:
    """Sum the harmonics of a moving pitch. Each fades out as it nears Nyquist, so none aliases."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    total = np.zeros(len(pitch))
    for number, level in enumerate(levels, 1):
        room = np.clip((0.9 - number * pitch / NYQUIST) / 0.2, 0, 1)
        if not room.any():
            break
        total += level * room * np.sin(number * phase)
    return total


def sine(pitch: Signal) -> Signal:
    return harmonics(pitch, [1])


def pulse(pitch: Signal, width: float = 0.5, cutoff: float = 3500) -> Signal:
    """A pulse wave, rounded off above `cutoff`."""
    levels = (np.sin(np.pi * n * width) / n / (1 + (n * pitch / cutoff) ** 2) for n in range(1, 40))
    return harmonics(pitch, levels)


def modes(pitch: float, *partials: tuple[float, float, float]) -> Signal:
    """A struck body. Each partial is (ratio to the pitch, level, seconds it rings)."""
    return mix(*(level * strike(sine(curve(ring, pitch * ratio))) for ratio, level, ring in partials))


def noise(seconds: float, seed: int) -> Signal:
    # NumPy keeps a bit generator's raw stream the same between versions, but not its distributions.
    return np.asarray(np.random.PCG64(seed).random_raw(samples(seconds)) / 2.0**63 - 1, dtype=np.float64)


def lowpass(cutoff: float, q: float = 0.707) -> Response:
    return lambda hz: np.asarray(1 / (1 + 1j * hz / cutoff / q - (hz / cutoff) ** 2), dtype=np.complex128)


def highpass(cutoff: float) -> Response:
    return lambda hz: lowpass(cutoff)(hz) * -((hz / cutoff) ** 2)


def bandpass(centre: float, q: float) -> Response:
    return lambda hz: lowpass(centre, q)(hz) * 1j * hz / centre / q


def filtered(signal: Signal, response: Response) -> Signal:
    """Filter the signal as a loop: pad it first if its end must not ring into its start."""
    hz = np.asarray(np.fft.rfftfreq(len(signal), 1 / RATE), dtype=np.float64)
    return np.fft.irfft(np.fft.rfft(signal) * response(hz), len(signal))


def hiss(seconds: float, centre: float, q: float = 1, seed: int = 0) -> Signal:
    """A band of noise."""
    band = bandpass(centre, q)
    return normalise(filtered(noise(seconds, seed), lambda hz: band(hz) ** 2))


def whoosh(centre: Signal, q: float, seed: int = 0) -> Signal:
    """A band of noise whose centre moves, through a trapezoidal state-variable filter."""
    out = np.empty(len(centre))
    band_state = low_state = 0.0
    source = filtered(noise(len(centre) / RATE, seed), lowpass(5000))
    for index, (value, g) in enumerate(zip(source, np.tan(np.pi * centre / RATE), strict=True)):
        out[index] = band = (band_state + g * (value - low_state)) / (1 + g * (g + 1 / q))
        band_state = 2 * band - band_state
        low_state += 2 * g * band
    return normalise(out)


def after(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (samples(seconds), 0))


def mix(*signals: Signal) -> Signal:
    total = np.zeros(max(map(len, signals)))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def wrap(signal: Signal, length: int) -> Signal:
    """Fold whatever sounds after `length` samples back on to the start."""
    folded: Signal = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    return folded


def reverb(signal: Signal, seconds: float, wet: float) -> Signal:
    """Add a room that rings for `seconds`, its highs dying first. The result is longer by the tail."""
    dark = strike(filtered(noise(seconds, 101), lowpass(1800)), 0.01, 60)
    bright = strike(hiss(seconds / 2, 3500, 0.6, 102), 0.01, 60)
    room = filtered(after(0.015, mix(dark, 0.5 * bright)), highpass(220))
    room *= wet / np.linalg.norm(room) / 2
    length = len(signal) + len(room)
    size = 1 << length.bit_length()
    return mix(signal, np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(room, size))[:length])
