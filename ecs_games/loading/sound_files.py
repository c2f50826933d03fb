"""Decodes a sound file of any format to what every speaker and browser plays."""

from pathlib import Path
from typing import NamedTuple

_HALF_POWER = 0.5**0.5
_WEIGHTS = {
    "left": (1.0, 0.0),
    "right": (0.0, 1.0),
    "centre": (_HALF_POWER, _HALF_POWER),
    "bass": (0.0, 0.0),
    "surround_left": (_HALF_POWER, 0.0),
    "surround_right": (0.0, _HALF_POWER),
    "back": (0.5, 0.5),
}
"""How much of each speaker goes to the left and to the right."""
_SURROUND = ("surround_left", "surround_right")
_SPEAKERS = {
    3: ("left", "right", "centre"),
    4: ("left", "right", *_SURROUND),
    5: ("left", "right", "centre", *_SURROUND),
    6: ("left", "right", "centre", "bass", *_SURROUND),
    7: ("left", "right", "centre", "bass", "back", *_SURROUND),
    8: ("left", "right", "centre", "bass", *_SURROUND, *_SURROUND),
}
_OGG_SPEAKERS = _SPEAKERS | {
    3: ("left", "centre", "right"),
    5: ("left", "centre", "right", *_SURROUND),
    6: ("left", "centre", "right", *_SURROUND, "bass"),
    7: ("left", "centre", "right", *_SURROUND, "back", "bass"),
    8: ("left", "centre", "right", *_SURROUND, *_SURROUND, "bass"),
}


class Pcm(NamedTuple):
    data: bytes
    """Samples of 16 bits, little-endian, with the channels in turn."""
    channels: int
    """1 or 2."""
    rate: int


def decode_sound(path: Path) -> Pcm:
    """Raises OSError, or ValueError with the cause."""
    import soundfile  # It brings numpy, which a headless run does without.

    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            samples = sound.read(dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, TypeError, ValueError, MemoryError) as error:
        cause = getattr(error, "error_string", str(error)).rstrip(".")
        raise ValueError(f"its samples do not decode ({cause})") from None
    if not len(samples):
        raise ValueError("it has no samples")
    if sound.channels > 2:
        speakers = (_OGG_SPEAKERS if sound.format == "OGG" else _SPEAKERS).get(sound.channels)
        samples = samples @ [_WEIGHTS[speaker] for speaker in speakers or ["centre"] * sound.channels]
        samples /= max(1.0, abs(samples).max())  # The sum may be louder than any one channel can be.
    return Pcm((samples.clip(-1, 1) * 32767).astype("<i2").tobytes(), samples.shape[1], sound.samplerate)
