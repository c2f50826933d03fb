"""Ladders: a bright, bouncy chiptune in G, and the noises of little robots."""

from tools.sounds.dsp import Signal, after, fade, glide, hiss, mix, pulse, sine, strike, whoosh, wobble
from tools.sounds.instruments import bell, chip, marimba, pad, synth_bass
from tools.sounds.master import ACTION, EVENT, FOOTSTEP, FREQUENT, effect
from tools.sounds.percussion import clank, cymbal, hat, kick, snare, thump
from tools.sounds.score import Song, phrase

A_CHORDS = "G | Em | C | D | G | Em | C D | G"
A = """
    G4 . B4 D5 . B4 D5 E5 | G5 - . E5 . D5 B4 . | C5 . E5 G5 . E5 D5 C5   | D5 - . A4 . B4 A4 . |
    G4 . B4 D5 . B4 D5 E5 | G5 - . A5 . B5 G5 . | A5 G5 E5 C5 D5 . F#5 .  | G5 - . D5 G4 . . .
"""
A_HARMONY = """
    D4 . G4 B4 . G4 B4 B4 | E5 - . B4 . B4 G4 . | G4 . C5 E5 . C5 B4 A4   | A4 - . F#4 . G4 F#4 . |
    D4 . G4 B4 . G4 B4 B4 | E5 - . F#5 . G5 E5 . | E5 E5 C5 G4 A4 . D5 .  | B4 - . B4 D4 . . .
"""
B_CHORDS = "C | D | Bm | Em | Am | Bm | Eb F | D7"
B = """
    E5 - - G5 - - E5 - | F#5 - - A5 - - F#5 - | D5 - - F#5 - - B5 A5     | G5 - F#5 G5 E5 - . . |
    C5 - - E5 - - A5 - | D5 - - F#5 - - B5 -  | Bb5 - G5 Eb5 A5 - F5 C5  | D5 . D5 . C5 B4 A4 F#4
"""


def music() -> Signal:
    song = Song(tempo=148, beats=4, chords=f"{A_CHORDS} | {A_CHORDS} | {B_CHORDS}")
    song.melody(chip, f"{A} | {A} | {B}", 0)
    song.melody(chip, A_HARMONY, -8, bar=8)
    song.melody(bell, A, -12, bar=8, octave=1)
    song.accompany(marimba, ". x . x . x . x", "G3", -7, range(16))
    song.accompany(marimba, "1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5", "G3", -8, range(16, 24))
    song.accompany(pad, "x - - -", "G3", -11, range(16, 22))
    song.accompany(synth_bass, "1 . 8 1 . 1 5 8", "C2", -2, range(16))
    song.accompany(synth_bass, "1 8 1 8 1 8 1 8", "C2", -2, range(16, 24))
    song.drum(kick(), "x... x... | x..o x...", -5)
    song.drum(snare(), "..x. ..x. | " * 7 + ".... x... ..xo xoxx", -10)
    song.drum(hat(), "oxox oxox", -19)
    song.drum(cymbal(), "x..." + " | ...." * 7, -19)
    return song.render(room=0.9, wet=0.22)


def die() -> Signal:
    blast = strike(whoosh(glide(0.6, 2600, 500, 150), 1), drop=35)
    power_down = strike(pulse(glide(0.7, 900, 420, 70) * wobble(0.7, 17, 0.12)), drop=18)
    bolts = [after(at, 0.16 * clank(pitch, 0.16)) for at, pitch in [(0.3, 1500), (0.45, 1900), (0.55, 1250)]]
    return mix(blast, 0.45 * power_down, 0.7 * thump(70, 0.35), *bolts)


def respawn() -> Signal:
    beam = fade(sine(glide(0.35, 200, 1568) * wobble(0.35, 28, 0.05)), 0.1, 0.15)
    return mix(0.3 * beam, phrase(chip, "G4 B4 D5 G5 B5 D6 -", 0.055), after(0.33, phrase(bell, "G6", 0.1)))


def sounds() -> dict[str, Signal]:
    shot = strike(pulse(glide(0.12, 1700, 620, 300), 0.35), drop=28)
    impact = mix(strike(hiss(0.07, 2000, 0.8)), 0.5 * thump(260, 0.06), 0.2 * clank(1700, 0.08))
    yelp = strike(pulse(glide(0.22, 520, 640, 330, 200) * wobble(0.22, 45, 0.1), 0.25), drop=20)
    land = mix(thump(105, 0.14), 0.25 * clank(390, 0.1), 0.4 * strike(hiss(0.06, 900)))
    step = mix(thump(210, 0.05), 0.3 * clank(760, 0.04), 0.3 * strike(hiss(0.025, 2400)))
    return {
        "music": music(),
        "shoot": effect(shot, FREQUENT),
        "impact": effect(impact, FREQUENT - 2),
        "hurt": effect(mix(yelp, 0.3 * clank(620, 0.12)), ACTION + 2),
        "die": effect(die(), EVENT, room=0.5),
        "respawn": effect(respawn(), EVENT - 2, room=0.6),
        "land": effect(land, FREQUENT),
        "step": effect(step, FOOTSTEP - 2),
        "rung": effect(mix(clank(587, 0.13), 0.6 * thump(240, 0.04)), FOOTSTEP),
    }
