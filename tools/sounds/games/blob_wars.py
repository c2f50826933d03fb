"""Blob Wars: a game of hide-and-seek that tiptoes in D minor and comes out to play in F."""

import numpy as np

from tools.sounds.dsp import (
    Signal,
    after,
    clock,
    curve,
    fade,
    glide,
    harmonics,
    hiss,
    mix,
    strike,
    whoosh,
    wobble,
)
from tools.sounds.instruments import bell, clarinet, horn, lips, pizzicato, trumpet, tuba
from tools.sounds.master import ACTION, EVENT, effect
from tools.sounds.percussion import brush, bubble, cymbal, frame_drum, thump, woodblock
from tools.sounds.score import Song, hertz, phrase

A_CHORDS = "Dm | Dm | Gm | A7 | Dm | Bb | E7 A7 | Dm C7"
A = """
    D4 . F4 . A4 . G#4 A4 | . . F5 . D5 . . .   | G4 . Bb4 . D5 . C#5 D5    | . . E5 . C#5 . . . |
    D4 . F4 . A4 . G#4 A4 | . . F5 . D5 . Bb4 . | B4 . G#4 E4 A4 G4 E4 C#4  | D4 . . . . . C5 Bb4
"""
A_BASS = """
    D2 . . . A2 . . . | D2 . . . . . E2 F2 | G2 . . . D2 . . . | A2 . . . . A2 B2 C#3 |
    D3 . . . A2 . . . | Bb2 . . . F2 . . . | E2 . . . A2 . . . | D2 . A2 . C3 . E2 .
"""
B_CHORDS = "F | Am | Bb | F | Gm C7 | F Dm | E7 | A7"
B = """
    A4 . C5 . F5 - E5 F5    | E5 - C5 . A4 . . C5  | D5 . F5 . Bb5 - A5 G5 | A5 - F5 . C5 . . . |
    Bb4 D5 G5 . E5 . C5 .   | A4 C5 F5 . D5 . A4 . | G#4 . B4 . D5 . E5 .  | C#5 . A4 . . . . .
"""
B_COUNTER = "C4 - - A3 | C4 - E4 - | D4 - F4 - | F4 - C4 . | D4 - E4 - | F4 - D4 - | D4 - B3 - | C#4 . . ."
B_BASS = """
    F2 - . . C3 . . . | A2 - . . E2 . A2 . | Bb2 - . . F2 . G2 . | A2 - . . F2 . F#2 . |
    G2 . . . C3 . . . | F2 . . . D2 . . .  | E2 . . . G#2 . . .  | A2 . . . A2 G2 F2 E2
"""


def music() -> Signal:
    song = Song(tempo=112, beats=4, chords=f"{A_CHORDS} | {B_CHORDS}", swing=0.09)
    song.melody(pizzicato, f"{A} | {B}", 0)
    song.melody(tuba, f"{A_BASS} | {B_BASS}", -1)
    song.melody(bell, B, -12, bar=8, octave=1)
    song.melody(clarinet, B_COUNTER, -10, bar=8)
    song.accompany(pizzicato, ". . x . . . x .", "F3", -8, range(8))
    song.accompany(pizzicato, ". . x . . . x x | . . x . . . x .", "G3", -8, range(8, 15))
    # The woodblocks knock in the gaps that the tune leaves.
    song.drum(woodblock(hertz("D6")), "..o. ..o. | xo.. .x.. | ..o. ..o. | x... ..x.", -12)
    song.drum(woodblock(hertz("A5")), "o... o... | .... ..xo | o... o... | .x.. ...x", -13)
    song.drum(brush(), ".x.x", -21, range(8, 15))
    return song.render(room=1.1, wet=0.28)


def splash() -> Signal:
    drops = [(0.04, 520), (0.08, 900), (0.11, 680), (0.16, 1250), (0.21, 820), (0.27, 1500)]
    spray = whoosh(glide(0.32, 900, 3200, 2400), 1.5) * wobble(0.32, 43, 0.5)
    return mix(
        0.7 * bubble(170, 0.13),
        0.8 * strike(spray, 0.008, 32),
        *(after(at, (0.5 - 1.3 * at) * bubble(pitch, 0.06)) for at, pitch in drops),
    )


def boing() -> Signal:
    time = clock(0.55)
    pitch = (330 - 200 * np.exp(-time / 0.11)) * wobble(0.55, 15, 0.22 * np.exp(-time / 0.3))
    # A resonance that opens and flutters gives the twang its vowel.
    vowel = glide(0.55, 500, 1500, 1900) * wobble(0.55, 15, 0.25)
    levels = ((0.5 + 3 / (1 + ((n * pitch - vowel) / 250) ** 2)) / n**1.3 for n in range(1, 16))
    return strike(harmonics(pitch, levels), 0.004, 26)


def shimmer() -> Signal:
    dust = strike(hiss(0.4, 6500, 3) * wobble(0.4, 24, 0.7), 0.08, 25)
    return mix(phrase(bell, "D6 F6 A6 C7 G6 D7 A6 F7", 0.032), 0.6 * dust)


def fanfare() -> Signal:
    step = 0.11
    return mix(
        phrase(trumpet, "C5 . A4 C5 F5 - D5 . Bb4 D5 G5 - E5 F5 G5 A5 - - - - - - -", step),
        0.45 * phrase(horn, "F4+A4 - - - - . F4+Bb4 - - - - . E4+C5 - . F4+C5 - - - - - - -", step),
        0.7 * phrase(tuba, "F2 - . . A2 . Bb2 - . . G2 . C3 - . F2 - - - - - - -", step),
        after(15 * step, mix(0.7 * cymbal(), 0.6 * frame_drum(hertz("F2")))),
    )


def _wah(seconds: float, start: str, end: str, mute: Signal) -> Signal:
    pitch = glide(seconds, hertz(start), hertz(start), hertz(start), hertz(end))
    breath = fade(mute, 0.05, 0.12)
    return lips(pitch * wobble(seconds, 6, curve(seconds, 0, 0.015 * seconds)), breath, 1500)


def sad_trombone() -> Signal:
    sigh = curve(0.42, 0.4, 1, 0.9, 0.45)
    sob = curve(1.4, 0.5, 1, 0.9, 0.85, 0.7, 0.55, 0.3) * wobble(1.4, 6, 0.15)
    slides = [("F4", "E4"), ("E4", "Eb4"), ("Eb4", "D4")]
    sighs = [after(0.44 * index, _wah(0.42, *slide, sigh)) for index, slide in enumerate(slides)]
    return mix(*sighs, after(1.32, _wah(1.4, "D4", "C4", sob)))


def sounds() -> dict[str, Signal]:
    return {
        "music": music(),
        "select": effect(mix(bubble(950, 0.07), 0.3 * thump(500, 0.02)), ACTION - 2),
        "clone": effect(splash(), ACTION + 1, room=0.25),
        "jump": effect(boing(), ACTION + 2),
        "infect": effect(shimmer(), ACTION, room=0.5),
        "win": effect(fanfare(), EVENT, room=1.1),
        "lose": effect(sad_trombone(), EVENT, room=0.7),
    }
