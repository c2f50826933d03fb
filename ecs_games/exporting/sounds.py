"""Compresses a game's sounds into formats that every browser decodes."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from ecs_games.loading.sound_files import decode_sound

_LONGEST_EFFECT = 4.0
"""In seconds. Whatever is no longer stays lossless."""
_LEAD = 0.2
"""The seconds of its own end that stand before a tune, and of its start after it."""
_MP3_RATES = (8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000)
_BLOCK = 65536


@dataclass(frozen=True)
class WebSound:
    data: bytes
    ending: str
    span: tuple[float, float] | None = None
    """The second at which the sound itself starts, and how long it lasts."""


def compress(path: Path) -> WebSound:
    """Browsers differ in the silence that they leave around an MP3.

    So a tune is wrapped in its own ends. Any stretch of its length within that loops with no gap.
    """
    sound = decode_sound(path)
    samples, rate = np.frombuffer(sound.data, "<i2").reshape(-1, sound.channels), sound.rate
    if len(samples) <= _LONGEST_EFFECT * rate:
        return WebSound(_encoded(samples, rate, "FLAC"), "flac")
    floats = samples / 32768
    if rate not in _MP3_RATES:
        new_rate = min((known for known in _MP3_RATES if known > rate), default=_MP3_RATES[-1])
        length = round(len(floats) * new_rate / rate)
        floats, rate = np.fft.irfft(np.fft.rfft(floats, axis=0), length, axis=0) * length / len(floats), new_rate
    lead = round(_LEAD * rate)
    wrapped = np.concatenate([floats[-lead:], floats, floats[:lead]]).clip(-1, 1)
    return WebSound(_encoded(wrapped, rate, "MP3"), "mp3", (lead / rate, len(floats) / rate))


def _encoded(samples: "np.ndarray", rate: int, kind: str) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", rate, samples.shape[1], format=kind) as sound:
        for start in range(0, len(samples), _BLOCK):
            sound.write(samples[start : start + _BLOCK])
    return file.getvalue()
