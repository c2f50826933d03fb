"""Coins: a quick swing in A minor. The marimba runs, and a ghost sings the middle."""

from tools.sounds.dsp import Signal
from tools.sounds.instruments import clarinet, guitar, marimba, theremin, upright_bass
from tools.sounds.percussion import brush, hat, kick, snare
from tools.sounds.score import Song

A_CHORDS = "Am | Am | D7 | D7 | F7 | E7 | Am F7 | E7"
A = """
    A4 C5 E5 A5 . E5 G5 A5 | . E5 . Eb5 D5 C5 A4 . | A4 D5 F#5 A5 . F#5 A5 C6  | . A5 . F#5 E5 D5 C5 . |
    F5 . A5 F5 Eb5 . C5 .  | E5 . G#5 E5 D5 . B4 . | C5 E5 A5 . A5 F5 Eb5 C5   | B4 . E5 . E4 . G#4 .
"""
A_BASS = """
    A2 C3 E3 C3 | A2 G2 E2 Eb2 | D2 F#2 A2 C3 | D3 C3 A2 F#2 |
    F2 A2 C3 F2 | E2 G#2 B2 G#2 | A2 G2 F2 Eb2 | E2 F#2 G2 G#2
"""
B_CHORDS = "Dm | G7 | C | F | Bdim | E7 | Am F7 | E7"
B = """
    F5 - A5 - | B5 - - A5 G5 - F5 -  | E5 - G5 -    | A5 - - G5 F5 - E5 - |
    D5 - F5 - | G#5 - - F5 E5 - D5 - | C5 E5 Eb5 C5 | B4 - - .
"""
B_BASS = """
    D2 F2 A2 F2 | G2 B2 D3 B2   | C3 G2 E2 G2 | F2 A2 C3 A2 |
    B2 F2 D2 F2 | E2 G#2 B2 G#2 | A2 C3 F2 A2 | E2 D3 B2 G#2
"""


def music() -> Signal:
    song = Song(tempo=172, beats=4, chords=f"{A_CHORDS} | {A_CHORDS} | {B_CHORDS}", swing=0.13)
    song.melody(marimba, f"{A} | {A}", 0)
    song.melody(clarinet, A, -6, bar=8, octave=-1)
    song.melody(theremin, B, -1, bar=16)
    song.melody(upright_bass, f"{A_BASS} | {A_BASS} | {B_BASS}", -2)
    song.accompany(guitar, ". . x . . . x .", "G3", -7)
    song.accompany(marimba, ". 1 3 5 8 5 3 .", "A3", -8, range(16, 24))
    song.drum(kick(), "x.o.", -10)
    song.drum(brush(), ".x.x", -14)
    song.drum(hat(), "x.xo x.xo", -19)
    song.drum(snare(), ".... | " * 7 + "...o .oxx", -14)
    return song.render(room=1, wet=0.25)


def sounds() -> dict[str, Signal]:
    return {"music": music()}
