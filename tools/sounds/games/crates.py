"""Crates: an unhurried bossa nova in F, and wood on a warehouse floor."""

from tools.sounds.dsp import Signal, after, fade, glide, hiss, mix, strike, whoosh, wobble
from tools.sounds.instruments import bell, flute, guitar, marimba, upright_bass, vibraphone
from tools.sounds.master import EVENT, FOOTSTEP, FREQUENT, effect
from tools.sounds.percussion import kick, shaker, thump, woodblock
from tools.sounds.score import Song, phrase

A_CHORDS = "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | Dm7 | Gm7 C7 | F"
A = """
    A4 - - C5 E5 - - C5 | D5 - - A4 - - . .   | Bb4 - - D5 F5 - - D5 | E5 - - G4 - - . . |
    C5 - - E5 G5 - - E5 | F5 - E5 D5 - - A4 - | Bb4 D5 C5 G4         | A4 - - .
"""
B_CHORDS = "Bbmaj7 | Bbm | Am7 | D7 | Gm7 | Eb7 | Csus4 | C7"
B = """
    . D5 F5 A5 - - G5 F5  | G5 - - F5 Db5 - - -     | . C5 E5 G5 - - F5 E5 | F#5 - - D5 C5 - - - |
    . Bb4 D5 F5 - - E5 D5 | Db5 - - Bb4 G4 - Bb4 -  | C5 - F5 -            | E5 - - - . . G4 G#4
"""


def music() -> Signal:
    song = Song(tempo=100, beats=4, chords=f"{A_CHORDS} | {B_CHORDS}")
    song.melody(vibraphone, A, 0)
    song.melody(flute, B, -1, bar=8)
    song.accompany(guitar, "x - . x - . x - | . . x - . x - .", "E3", -5)
    song.accompany(vibraphone, "3 - - - | 5 - - -", "G3", -10, range(8, 16))
    song.accompany(upright_bass, "1 - - 5 5 - - 1 | 1 - - 5 1 - - .", "C2", -3)
    song.drum(kick(), "x..o x...", -15)
    song.drum(shaker(), "xoxo xoxo", -23)
    song.drum(woodblock(880), "x..x ..x. | ..x. .x..", -19)
    return song.render(room=1.6, wet=0.32)


def push() -> Signal:
    scrape = mix(whoosh(glide(0.2, 420, 620, 380), 3), 0.7 * hiss(0.2, 190, 2), 0.15 * hiss(0.2, 1800))
    return mix(0.5 * woodblock(190), fade(scrape * wobble(0.2, 47, 0.4), 0.03, 0.09))


def sounds() -> dict[str, Signal]:
    step = mix(thump(150, 0.06), 0.3 * woodblock(360), 0.3 * strike(hiss(0.05, 1400)))
    chime = mix(phrase(marimba, "F5 C6", 0.09), after(0.09, 0.35 * phrase(bell, "F6", 0.2)))
    return {
        "music": music(),
        "step": effect(step, FOOTSTEP),
        "push": effect(push(), FREQUENT + 2),
        "placed": effect(mix(0.6 * thump(130, 0.1), after(0.02, chime)), EVENT - 2, room=0.6),
    }
