"""Maze: a slow waltz in E Dorian for flute and harp, and the sounds of stone halls."""

from tools.sounds.dsp import Signal, after, curve, fade, glide, harmonics, hiss, mix, strike, whoosh, wobble
from tools.sounds.instruments import bell, flute, harp, pad, upright_bass
from tools.sounds.master import ACTION, EVENT, FOOTSTEP, FREQUENT, effect
from tools.sounds.percussion import clank, frame_drum, shaker, thump, woodblock
from tools.sounds.score import Song, hertz, phrase

A_CHORDS = "Em | A | Em | D | Cmaj7 | G | Am | Bm"
A = """
    E5 - - - B4 D5 | C#5 - - - A4 - | B4 - E5 - F#5 G5 | F#5 - - - . . |
    G5 - - - E5 B4 | D5 - - - B4 -  | C5 - E5 - D5 C5  | B4 - - - . .
"""
B_CHORDS = "Cmaj7 | D | Bm | Em | Fmaj7 | Am | Bsus4 | B"
B = """
    G5 - B5 - - G5  | A5 - F#5 - D5 - | F#5 - A5 - - F#5 | G5 - E5 - B4 - |
    A4 - C5 - E5 B5 | A5 - - - E5 -   | F#5 - - - E5 -   | D#5 - - - . .
"""


def music() -> Signal:
    song = Song(tempo=78, beats=3, chords=f"{A_CHORDS} | {B_CHORDS}")
    song.melody(flute, f"{A} | {B}", 0)
    song.accompany(harp, "1 5 8 10 8 5 | 1 5 8 12 10 8", "C3", -2)
    song.accompany(pad, "x - -", "G3", -8)
    song.accompany(upright_bass, "1 - -", "C2", -4)
    song.accompany(bell, ". . . | . . . | . . . | . . . 12 8 5", "G4", -10, range(8))
    song.accompany(bell, "8 - - | . 5 -", "C5", -12, range(8, 16))
    song.drum(frame_drum(hertz("E2")), "x. .. .o | x. .. o.", -11)
    song.drum(shaker(), ".. xo x.", -25, range(8, 16))
    return song.render(room=3, wet=0.6)


def footfall(pitch: float, seconds: float) -> Signal:
    heel = mix(0.7 * thump(pitch, seconds), strike(hiss(seconds, 650, 0.9, 1)))
    return mix(heel, after(0.025, 0.25 * strike(hiss(seconds, 2400, 0.8, 2), 0.006)))


def slab() -> Signal:
    judder = 1 + 0.9 * hiss(0.66, 28, 1, 3)
    stone = mix(hiss(0.66, 130, 1, 4), 0.7 * whoosh(glide(0.66, 380, 560, 430), 3), hiss(0.66, 1900) / 6)
    stop = mix(thump(68, 0.2), 0.7 * strike(hiss(0.2, 420, 0.8, 5)))
    return mix(fade(stone * judder * curve(0.66, 0.7, 1, 1, 0.8), 0.06, 0.08), after(0.6, stop))


def rattle() -> Signal:
    knock = mix(thump(100, 0.13), 0.4 * woodblock(310), 0.3 * clank(470, 0.14))
    return mix(knock, after(0.07, 0.15 * clank(890, 0.07)), after(0.16, 0.8 * knock))


def key() -> Signal:
    return mix(0.4 * clank(2100, 0.12), after(0.04, phrase(bell, "B5 E6 F#6 B6 - -", 0.075)))


def portal_open() -> Signal:
    wind = fade(whoosh(glide(1.5, 200, 900, 3000), 5), 0.8, 0.6)
    chimes = phrase(bell, "E5 B5 C#6 F#6 G#6 B6 -", 0.13)
    return mix(0.35 * phrase(pad, "E3+B3+F#4", 1), 0.8 * wind, after(0.4, 0.5 * chimes))


def portal_enter() -> Signal:
    lift = fade(harmonics(glide(0.8, 165, 330, 1319) * wobble(0.8, 11, 0.02), [1, 0.3]), 0.3, 0.3)
    sweep = phrase(harp, "E3 B3 E4 G#4 B4 C#5 E5 F#5 G#5 B5", 0.065)
    arrival = mix(0.3 * phrase(pad, "E3+B3+G#4+E5", 1.1), 0.6 * phrase(bell, "E6 B5 F#6 G#6+E6 - - -", 0.16))
    return mix(0.2 * lift, 0.6 * sweep, after(0.65, arrival))


def sounds() -> dict[str, Signal]:
    leap = mix(0.5 * footfall(150, 0.06), fade(whoosh(glide(0.22, 350, 1500), 3), 0.05, 0.15))
    blow = mix(thump(90, 0.28), strike(whoosh(glide(0.22, 1800, 300), 1.2)), 0.4 * woodblock(240))
    return {
        "music": music(),
        "step": effect(footfall(120, 0.08), FOOTSTEP - 1, room=0.25),
        "jump": effect(leap, FREQUENT + 1, room=0.4),
        "land": effect(footfall(82, 0.18), FREQUENT + 2, room=0.5),
        "key_pickup": effect(key(), EVENT - 1, room=1),
        "door_open": effect(slab(), EVENT - 2),
        "door_locked": effect(rattle(), ACTION + 1, room=0.5),
        "hit": effect(blow, EVENT - 1, room=0.5),
        "portal_open": effect(portal_open(), EVENT - 1, room=1.6),
        "portal_enter": effect(portal_enter(), EVENT, room=1.8),
    }
