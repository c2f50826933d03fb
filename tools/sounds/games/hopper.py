"""Hopper: a skipping tune in F, three more for the title, the night and the fight, and the noises of a rabbit."""

from tools.sounds.dsp import Signal, after, glide, hiss, mix, pulse, sine, strike, wobble
from tools.sounds.instruments import (
    bell,
    chip,
    clarinet,
    flute,
    guitar,
    harp,
    horn,
    marimba,
    pad,
    pizzicato,
    trumpet,
    tuba,
    upright_bass,
    vibraphone,
)
from tools.sounds.master import ACTION, EVENT, FOOTSTEP, FREQUENT, effect
from tools.sounds.percussion import brush, bubble, hat, kick, shaker, snare, thump, woodblock
from tools.sounds.score import Song, phrase

A_CHORDS = "F | Dm | Bb | C | F | A7 | Bb C | F"
A = """
    C5 F5 . C5 A5 - . G5 | F5 D5 . A4 D5 - . E5   | F5 . D5 F5 Bb5 - A5 G5 | E5 G5 . E5 C5 - . . |
    C5 F5 . C5 A5 - . C6 | A5 E5 . C#5 E5 - G5 A5 | Bb5 F5 D5 F5 G5 . E5 . | F5 - . C5 F5 . . .
"""
B_CHORDS = "Bb | F | Gm | Dm | Bb | F | G7 | C7"
B = """
    D5 - - F5 D5 . Bb4 . | C5 - - F5 C5 . A4 . | Bb4 D5 G5 - . F5 D5 Bb4 | A4 - - D5 F5 - . . |
    D5 - - F5 Bb5 . F5 . | A5 - - F5 C5 . A4 . | B4 D5 F5 - . G5 F5 D5   | E5 . G5 . Bb4 . B4 .
"""


def music() -> Signal:
    song = Song(tempo=152, beats=4, chords=f"{A_CHORDS} | {B_CHORDS} | {A_CHORDS}", swing=0.12)
    song.melody(flute, A, 0)
    song.melody(clarinet, B, -1, bar=8)
    song.melody(marimba, A, -1, bar=16)
    song.melody(flute, A, -6, bar=16)
    song.accompany(guitar, ". . x . . . x x", "A3", -8)
    song.accompany(pizzicato, "1 5 8 5 10 5 8 5", "F3", -8, range(8, 24))
    song.accompany(upright_bass, "1 . 5 . 8 . 5 3", "C2", -2)
    song.drum(kick(), "x... x...", -8)
    song.drum(brush(), "..x. ..x.", -13)
    song.drum(shaker(), "xoxo xoxo", -20)
    song.drum(woodblock(900), ".... .... | .... .oxo", -17, range(8, 24))
    return song.render(room=0.8, wet=0.2)


def title_music() -> Signal:
    """The same tune, as a slow morning song. It is the finale's too."""
    song = Song(tempo=94, beats=4, chords=A_CHORDS, swing=0.06)
    song.melody(flute, A, 0)
    song.melody(bell, "F6 . . . | . . . . | D6 . . . | . . . . | F6 . . . | . . . . | D6 . E6 . | F6 . . .", -11)
    song.accompany(harp, "1 5 8 10 12 10 8 5", "F3", -4)
    song.melody(flute, ". . . . . . A4 Bb4", -1, bar=7)
    song.accompany(horn, "x - - -", "A3", -12)
    song.accompany(upright_bass, "1 - 5 -", "C2", -5)
    return song.render(room=1.4, wet=0.28)


def night_music() -> Signal:
    tune = """
        A4 D5 . A4 F5 - . E5 | D5 - F5 - Bb5 - . . | A5 - . F5 C5 - F5 A5  | G5 - - E5 C5 - . . |
        Bb4 D5 . G5 Bb5 - A5 G5 | F5 - A5 - D5 - . . | D5 F5 . Bb5 A5 - G5 F5 | E5 - - G5 C5 - . . |
        D5 - G5 - Bb5 - A5 G5 | E5 - - - C#5 - . .
    """
    song = Song(tempo=112, beats=4, chords="Dm | Bb | F | C | Gm | Dm | Bb | C | Gm | A7")
    song.melody(vibraphone, tune, 0)
    song.accompany(pizzicato, "1 5 8 5 10 5 8 5", "D3", -6)
    song.accompany(pad, "x - - -", "A3", -11)
    song.accompany(upright_bass, "1 - . 1 5 - . .", "C2", -3)
    song.drum(shaker(), "x.oo x.o.", -21)
    return song.render(room=1.5, wet=0.3)


def fight_music() -> Signal:
    call = "D5 . D5 F5 A5 - G#5 A5 | F5 . D5 . A4 - . . | Bb4 . Bb4 D5 F5 - E5 F5 | E5 . C#5 . A4 - . ."
    answer = """
        G5 - Bb5 - G5 F5 E5 D5 | F5 - A5 - F5 E5 D5 A4 | Bb4 D5 F5 Bb5 A5 G5 F5 D5 | E5 . E5 . A5 - - . |
        F5 . F5 . Bb5 - - . | A5 G5 F5 E5 C#5 . A4 .
    """
    song = Song(tempo=164, beats=4, chords="Dm | Dm | Bb | A7 | " * 2 + "Gm | Dm | Bb | A7 | Bb | A7")
    song.melody(trumpet, f"{call} | {call} | {answer}", 0)
    song.melody(marimba, f"{call} | {answer}", -5, bar=4)
    song.accompany(horn, ". x . x . x x .", "A3", -7)
    song.accompany(tuba, "1 1 8 1 5 1 8 5", "C2", -2)
    song.drum(kick(), "x..x x...", -5)
    song.drum(snare(), "..x. ..x. | ..x. .oxo", -9)
    song.drum(hat(), "xoxo xoxo", -18)
    return song.render(room=0.7, wet=0.16)


def chatter() -> Signal:
    """A magpie's rattle."""
    rasp = strike(mix(pulse(glide(0.07, 900, 620), 0.2), 0.6 * hiss(0.07, 2400)), drop=18)
    return mix(*(after(index * 0.085, rasp) for index in range(4)))


def smash() -> Signal:
    splinters = [after(at, 0.4 * woodblock(pitch)) for at, pitch in [(0.05, 520), (0.12, 760), (0.2, 430)]]
    return mix(strike(hiss(0.25, 1300, 0.7)), thump(110, 0.16), *splinters)


def sounds() -> dict[str, Signal]:
    leap = glide(0.16, 290, 520, 700)
    tumble = strike(sine(glide(0.6, 880, 620, 170) * wobble(0.6, 14, 0.05)), drop=20)
    return {
        "music": music(),
        "title_music": title_music(),
        "night_music": night_music(),
        "fight_music": fight_music(),
        "chatter": effect(chatter(), ACTION),
        "flip": effect(phrase(bell, "A5 E6", 0.05), ACTION - 2),
        "toll": effect(phrase(bell, "F5+C6 F5+A5", 0.3), EVENT),
        "jump": effect(strike(mix(sine(leap), 0.35 * pulse(leap, 0.3)), drop=22), FREQUENT + 1),
        "land": effect(mix(thump(120, 0.08), 0.3 * strike(hiss(0.05, 1100))), FOOTSTEP),
        "stomp": effect(mix(thump(150, 0.12), after(0.03, bubble(380, 0.14))), ACTION),
        "knock": effect(mix(woodblock(310), thump(130, 0.1)), ACTION - 1),
        "smash": effect(smash(), ACTION - 1),
        "sprout": effect(phrase(marimba, "F4 A4 C5 G5", 0.06), ACTION - 1),
        "grow": effect(mix(phrase(chip, "F4 C5 A4 F5 C5 A5 -", 0.06), after(0.3, phrase(bell, "F6", 0.1))), EVENT - 2),
        "shrink": effect(phrase(chip, "A5 Eb5 F5 B4 Db5 G4 -", 0.055), ACTION + 1),
        "fall": effect(mix(tumble, 0.6 * thump(90, 0.2)), EVENT - 1, room=0.4),
    }
