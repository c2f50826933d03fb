"""Outbreak: a chase in C minor, in a 7/8 that keeps tripping over itself."""

from tools.sounds.dsp import Signal, after, glide, mix, pulse, strike, whoosh, wobble
from tools.sounds.instruments import clarinet, horn, marimba, pizzicato, synth_bass
from tools.sounds.master import ACTION, effect
from tools.sounds.percussion import bubble, hat, kick, snare
from tools.sounds.score import Song

A_CHORDS = "Cm | Cm | Db | Cm | Fm | Cm | Ab | G7"
A = """
    C5 . Eb5 . G5 F#5 G5 | Eb5 . C5 . G4 - .     | Db5 . F5 . Ab5 G5 Ab5 | G5 . Eb5 . C5 - . |
    F5 . Ab5 . C6 B5 C6  | G5 . Eb5 . C5 D5 Eb5  | C5 . Ab4 . Eb5 D5 C5  | B4 . D5 . G4 - .
"""
B_CHORDS = "Ab | Eb | Fm | Cm | Db | Ddim | G7 | G7"
B = """
    Eb4 - - - Ab4 - Bb4 | G4 - - - Eb4 - .  | F4 - - - Ab4 - C5    | G4 - - - Eb4 - . |
    F4 - Ab4 - Db5 - .  | F4 - Ab4 - D5 - . | D5 . B4 . G4 Ab4 G4  | F4 . D4 . B3 - .
"""


def music() -> Signal:
    song = Song(tempo=276, beats=7, chords=f"{A_CHORDS} | {A_CHORDS} | {B_CHORDS}")
    song.melody(clarinet, f"{A} | {A}", 0, octave=-1)
    song.melody(marimba, A, -3, bar=8)
    song.melody(horn, B, 0, bar=16)
    song.accompany(pizzicato, ". x . x . x x", "G3", -7, range(16))
    song.accompany(pizzicato, "8 5 8 5 10 8 5", "G3", -5, range(16, 24))
    song.accompany(synth_bass, "1 . 1 . 5 8 5 | 1 . 1 . 1 - 5", "C2", -2)
    song.drum(kick(), "x. o. ...", -7)
    song.drum(snare(), ".. .. x.. | " * 7 + ".... .... xoxoxx", -12, range(8, 24))
    song.drum(hat(), "xo xo xoo", -19)
    song.drum(bubble(420, 0.09), ".. .. ... | .. .. ..x", -13)
    return song.render(room=1, wet=0.25)


def infect() -> Signal:
    squelch = strike(whoosh(glide(0.25, 2600, 500, 1100), 6) * wobble(0.25, 38, 0.6), 0.006, 22)
    groan = strike(pulse(glide(0.4, 520, 440, 170) * wobble(0.4, 16, 0.09), 0.3, 1400), 0.02, 20)
    gulps = [after(at, 0.5 * bubble(pitch, 0.08)) for at, pitch in [(0, 380), (0.13, 290), (0.25, 210)]]
    return mix(squelch, 0.6 * groan, *gulps)


def sounds() -> dict[str, Signal]:
    return {"music": music(), "infect": effect(infect(), ACTION + 2, room=0.3)}
