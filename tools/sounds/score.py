"""A small score notation.

A line is bars separated by `|`, and a bar is evenly spaced steps, a whole number of them to the beat.
In any line `.` is a rest and `-` holds the step before.

    melody          C4 . Eb4 - | C4+E4+G4 - - -     notes, with `+` between simultaneous ones
    chords          C | Am | F G7                   one or more to a bar, evenly spaced
    accompaniment   1 . x . 5 . x .                 degrees of the current chord; `x` is all of it
    drums           x..o x...                       hard and soft hits; spaces are ignored
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle, islice

import numpy as np

from tools.sounds import master
from tools.sounds.dsp import Signal, after, gain, mix, noise, samples
from tools.sounds.instruments import Instrument

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
    "sus4": (0, 5, 7),
}
# Each degree as (which note of the chord, semitones above it).
DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 12), "10": (1, 12), "12": (2, 12)}
HITS = {"x": 1.0, "o": 0.5}


def _split(name: str) -> tuple[int, str]:
    """Split `F#m7` or `Bb3` into a pitch class and the rest."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note or a chord")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def _key(note: str) -> int:
    pitch_class, octave = _split(note)
    return pitch_class + 12 * (int(octave) + 1)


def _hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def hertz(note: str) -> float:
    return _hertz(_key(note))


def voicing(chord: str, degree: str, lowest: str) -> list[int]:
    """MIDI keys for a degree of a chord. A whole chord is inverted to fit the octave above `lowest`."""
    root, quality = _split(chord)
    floor = _key(lowest)
    if degree == "x":
        return [floor + (root + interval - floor) % 12 for interval in QUALITIES[quality]]
    index, above = DEGREES[degree]
    return [floor + (root - floor) % 12 + QUALITIES[quality][index] + above]


def _held(steps: Iterable[tuple[str, float, float]]) -> Iterator[tuple[str, float, float]]:
    """Join (symbol, start, end) steps over their holds, and drop the rests."""
    joined: list[tuple[str, float, float]] = []
    for symbol, start, end in steps:
        if symbol == "-":
            symbol, start, _ = joined.pop()
        joined.append((symbol, start, end))
    return (step for step in joined if step[0] != ".")


def phrase(instrument: Instrument, line: str, step: float) -> Signal:
    """A melody without bars, at `step` seconds a step, for jingles."""
    steps = ((symbol, index * step, (index + 1) * step) for index, symbol in enumerate(line.split()))
    return mix(
        *(
            after(start, instrument(hertz(note), end - start))
            for symbol, start, end in _held(steps)
            for note in symbol.split("+")
        )
    )


@dataclass
class Song:
    """A loop, built up a part at a time. Bars count from 0.

    A part's `level` is its loudness in decibels against the other parts, whatever the instrument.
    `swing` is how late the off-beats fall, in beats.
    """

    tempo: float
    beats: int
    chords: str
    swing: float = 0
    _parts: list[Signal] = field(default_factory=list, init=False)

    def melody(self, instrument: Instrument, line: str, level: float, bar: int = 0, octave: int = 0) -> None:
        notes = [
            (_key(note) + 12 * octave, start, end)
            for symbol, start, end in self._read([text.split() for text in line.split("|")], bar)
            for note in symbol.split("+")
        ]
        self._play(instrument, notes, level)

    def accompany(
        self, instrument: Instrument, pattern: str, lowest: str, level: float, bars: range | None = None
    ) -> None:
        """Repeat the pattern over the chords, in `bars` or throughout."""
        notes = [
            (key, start, end)
            for degree, start, end in self._repeat([text.split() for text in pattern.split("|")], bars)
            for key in voicing(self._chord_at(start), degree, lowest)
        ]
        self._play(instrument, notes, level)

    def drum(self, sound: Signal, pattern: str, level: float, bars: range | None = None) -> None:
        """Repeat the pattern, in `bars` or throughout."""
        steps = self._repeat([text.replace(" ", "") for text in pattern.split("|")], bars)
        self._add([(self._seconds(start), HITS[hit] * sound) for hit, start, _ in steps], level)

    def render(self, room: float, wet: float) -> Signal:
        return master.loop(mix(*self._parts), self._seconds(self._bars * self.beats), room, wet)

    @property
    def _bars(self) -> int:
        return self.chords.count("|") + 1

    def _chord_at(self, beat: float) -> str:
        bar, within = divmod(beat, self.beats)
        chords = self.chords.split("|")[int(bar)].split()
        return chords[int(within / self.beats * len(chords))]

    def _seconds(self, beat: float) -> float:
        whole, part = divmod(beat, 1)
        return (whole + float(np.interp(part, [0, 0.5, 1], [0, 0.5 + self.swing, 1]))) * 60 / self.tempo

    def _read(self, bars: Sequence[Sequence[str]], first: int) -> Iterator[tuple[str, float, float]]:
        """Each symbol with the beats it starts and ends on."""
        if first + len(bars) > self._bars:
            raise ValueError(f"the part runs past the song's {self._bars} bars")
        steps = []
        for number, symbols in enumerate(bars, first):
            if not symbols or len(symbols) % self.beats:
                raise ValueError(f"bar {number} has {len(symbols)} steps for {self.beats} beats")
            edges = [self.beats * (number + index / len(symbols)) for index in range(len(symbols) + 1)]
            steps += list(zip(symbols, edges, edges[1:], strict=False))
        return _held(steps)

    def _repeat(self, pattern: Sequence[Sequence[str]], bars: range | None) -> Iterator[tuple[str, float, float]]:
        bars = bars or range(self._bars)
        return self._read(list(islice(cycle(pattern), len(bars))), bars.start)

    def _play(self, instrument: Instrument, notes: list[tuple[int, float, float]], level: float) -> None:
        play = cache(instrument)
        sounds = []
        for key, start, end in notes:
            held = round(self._seconds(end) - self._seconds(start), 3)
            accent = 1 if start % self.beats == 0 else 0.85
            sounds.append((self._seconds(start), accent * play(_hertz(key), held)))
        self._add(sounds, level)

    def _add(self, sounds: list[tuple[float, Signal]], level: float) -> None:
        # Uneven strength, and a few milliseconds' lag, keep repeated notes from sounding mechanical.
        chance = cycle(noise(0.1, seed=len(self._parts)))
        placed = [(samples(start + 0.003 * (1 + next(chance))), sound) for start, sound in sounds]
        part = np.zeros(max(start + len(sound) for start, sound in placed))
        for start, sound in placed:
            part[start : start + len(sound)] += sound * gain(next(chance))
        self._parts.append(part * gain(level) / master.loudness(part, 1.5))
