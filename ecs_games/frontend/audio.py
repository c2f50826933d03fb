"""Plays sound through pyglet. With no device, or a file that will not decode, the game goes on in silence."""

import contextlib
import os
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyglet

from ecs_games.loading.sound_files import decode_sound


@contextlib.contextmanager
def _quiet_stderr() -> Iterator[None]:
    """Sound libraries write to the descriptor itself when they find no device."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("w") as sink:
            os.dup2(sink.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


pyglet.options.shadow_window = False
with _quiet_stderr():  # this import opens the device
    from pyglet.media.codecs.base import AudioData, AudioFormat, StaticSource, StreamingSource

MOST_VOICES = 16
_VOLUME = 0.7
"""Leaves room for several sounds at once."""


class Samples(StreamingSource):
    """A decoded file. Looping inside the source leaves no gap, whereas `Player.loop` does."""

    def __init__(self, path: Path, endless: bool) -> None:
        sound = decode_sound(path)
        self._data, self._endless, self._at = sound.data, endless, 0
        self.audio_format = AudioFormat(sound.channels, 16, sound.rate)  # type: ignore[assignment]

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData | None:
        wanted = int(num_bytes) // 4 * 4
        data = self._data[self._at : self._at + wanted]
        self._at += len(data)
        while self._endless and len(data) < wanted:
            self._at = min(len(self._data), wanted - len(data))
            data += self._data[: self._at]
        return AudioData(data, len(data), 0.0, 0.0, []) if data else None

    def seek(self, timestamp: float) -> None:
        """A player only ever rewinds it."""
        self._at = 0


def _silence(player: Any) -> None:
    """`delete` alone would never free the OpenAL buffers that have not been played yet."""
    player.next_source()
    player.delete()


class Audio:
    def __init__(self) -> None:
        self._effects: dict[Path, Any] = {}
        self._voices: deque[Any] = deque()
        self._music: tuple[Path, Any] | None = None
        self._device_failed = False

    def play(self, path: Path, volume: float) -> None:
        if path not in self._effects:
            samples = self._decode(path, endless=False)
            self._effects[path] = samples and StaticSource(samples)
        for voice in [voice for voice in self._voices if voice.source is None]:
            self._voices.remove(voice)
            voice.delete()
        if len(self._voices) >= MOST_VOICES:
            _silence(self._voices.popleft())
        if self._effects[path] and (voice := self._start(self._effects[path], volume)):
            self._voices.append(voice)

    def set_music(self, path: Path | None, volume: float = 1.0) -> None:
        """None pauses it, and naming the same file again goes on from there."""
        if path and (self._music is None or self._music[0] != path):
            self._stop_music()
            samples = self._decode(path, endless=True)
            self._music = (path, samples and self._start(samples, volume))
        if self._music and (player := self._music[1]):
            if player.volume != volume * _VOLUME:
                player.volume = volume * _VOLUME
            if player.playing != (path is not None):
                (player.play if path else player.pause)()

    def forget(self) -> None:
        """Stop everything, and read files afresh from now on."""
        self._stop_music()
        self._effects.clear()
        while self._voices:
            _silence(self._voices.pop())

    def _stop_music(self) -> None:
        if self._music and self._music[1]:
            _silence(self._music[1])
        self._music = None

    def _start(self, source: Any, volume: float) -> Any:
        """None if the device will not play it, as when it has been unplugged."""
        player = pyglet.media.Player()
        player.volume = volume * _VOLUME
        player.queue(source)
        try:
            player.play()
        except Exception as error:  # each driver raises its own kinds
            if not self._device_failed:
                print(f"the sound device failed: {error}", file=sys.stderr)
            self._device_failed = True
            return None
        return player

    def _decode(self, path: Path, endless: bool) -> Samples | None:
        try:
            return Samples(path, endless)
        except (OSError, ValueError) as error:
            print(f"cannot play {path}: {error}", file=sys.stderr)
            return None
