"""Lantern Quest: a sword and what it meets, a walking tune, a slow dance, a chase, and the lantern's song."""

from tools.sounds.dsp import Signal, after, fade, glide, hiss, mix, pulse, strike, whoosh, wobble
from tools.sounds.instruments import bell, clarinet, flute, harp, horn, marimba, pad, trumpet, upright_bass
from tools.sounds.master import ACTION, EVENT, FREQUENT, effect
from tools.sounds.percussion import bubble, clank, frame_drum, shaker, snare, thump
from tools.sounds.score import Song, phrase

FIELD_CHORDS = "G | F | C | G | Em | C | Am | D | C | Bm | Am C | D7"
FIELD = """
    D5 - - B4 G4 A4 B4 D5 | C5 - A4 C5 F5 - E5 D5 | E5 - G5 - E5 D5 C5 E5 | D5 - - - . . B4 D5 |
    E5 - - F#5 G5 - E5 B4 | C5 E5 G5 - A5 G5 E5 . | C5 - E5 C5 A4 B4 C5 E5 | D5 - - - A4 - . .
"""
FIELD_BRIDGE = "G4 - E4 G4 | F#4 - B4 - | A4 C5 G4 E4 | F#4 A4 C5 A4"
DEEP_CHORDS = "Em | Em | C | B | Em | G | Am | B | C | G | F | Em | Am | Em | F | B7"
DEEP = """
    B4 - - - G4 A4 | B4 - E5 - . . | E5 - - D5 C5 G4 | F#4 - B4 - . . |
    G4 - B4 - E5 F#5 | G5 - D5 - B4 . | C5 - E5 C5 A4 C5 | B4 - - - . .
"""
DEEP_ANSWER = "E4 - G4 | D4 - B4 | A4 - C5 | B4 - . | C5 B4 A4 | G4 - E4 | F4 A4 C5 | B4 A4 F#4"
LANTERN_CHORDS = "D | Bm | G | A | D | G | Em A A | D | Bm | G | Em | A7"
LANTERN = """
    A4 - D5 - E5 - | F#5 - - E5 D5 - | B4 - D5 - G5 - | E5 - - - . . |
    F#5 - A5 - F#5 - | G5 - - F#5 D5 B4 | E5 - - D5 C#5 - | D5 - - - . .
"""
LANTERN_ANSWER = "F#4 - B4 | D5 - B4 | G4 B4 E5 | C#5 - G4"
BOSS_CHORDS = "Dm | Dm | Bb | Gm | Eb | A7 | Gm | Dm | Bb | F | Gm | Eb | Bb | A7"
BOSS = """
    D4 . D4 F4 A4 - G#4 A4 | D5 - C5 A4 F4 G4 A4 . | Bb4 . Bb4 D5 F5 - E5 D5 |
    G4 Bb4 D5 - C5 Bb4 A4 G4 | Eb5 - Bb4 G4 Eb5 - D5 Bb4 | C#5 - A4 - E5 C#5 A4 E4
"""
BOSS_ANSWER = """
    G4 - - Bb4 | A4 - F4 D4 | F4 - Bb4 D5 | C5 - A4 - | Bb4 - D5 - | Eb5 - Bb4 G4 | F4 Bb4 D5 F5 | E5 - C#5 A4
"""


def field_music() -> Signal:
    song = Song(tempo=120, beats=4, chords=FIELD_CHORDS)
    song.melody(flute, FIELD, 0)
    song.melody(horn, FIELD_BRIDGE, -2, bar=8)
    song.accompany(harp, "1 5 8 10 12 10 8 5", "C3", -6)
    song.accompany(upright_bass, "1 . 5 1", "E2", -4)
    song.drum(frame_drum(110), "x..o x.o.", -12)
    song.drum(shaker(), "..xo ..xo", -20)
    return song.render(room=1.1, wet=0.25)


def deep_music() -> Signal:
    song = Song(tempo=116, beats=3, chords=DEEP_CHORDS)
    song.melody(clarinet, DEEP, -1)
    song.melody(horn, DEEP_ANSWER, -2, bar=8)
    song.accompany(marimba, "1 5 8 5 10 5", "E3", -7)
    song.accompany(pad, "x - -", "G3", -11)
    song.accompany(upright_bass, "1 - 5", "E2", -4)
    song.drum(frame_drum(80), "x. .o o.", -11)
    return song.render(room=1.8, wet=0.35)


def title_music() -> Signal:
    """The lantern's song, which is the village's too."""
    song = Song(tempo=106, beats=3, chords=LANTERN_CHORDS)
    song.melody(flute, LANTERN, 0)
    song.melody(clarinet, LANTERN_ANSWER, -2, bar=8)
    song.accompany(harp, "1 5 8 10 8 5", "B2", -4)
    song.accompany(pad, "x - -", "F#3", -12)
    return song.render(room=1.8, wet=0.35)


def boss_music() -> Signal:
    song = Song(tempo=160, beats=4, chords=BOSS_CHORDS)
    song.melody(trumpet, BOSS, 0)
    song.melody(clarinet, BOSS_ANSWER, 0, bar=6)
    song.accompany(horn, "x . . x . . x .", "F3", -7)
    song.accompany(upright_bass, "1 1 8 1 1 8 1 5", "D2", -3)
    song.drum(frame_drum(70), "x..x ..x.", -5)
    song.drum(snare(), "..x. ..xo", -12)
    return song.render(room=0.9, wet=0.2)


def splash() -> Signal:
    drops = (after(0.1 + 0.07 * index, 0.5 * bubble(pitch, 0.09)) for index, pitch in enumerate((420, 610, 500)))
    return mix(strike(whoosh(glide(0.45, 2600, 1300, 700), 0.9), 0.01, 35), 0.7 * bubble(210, 0.16), *drops)


def sounds() -> dict[str, Signal]:
    shards = (after(0.035 * index, 0.5 * clank(pitch, 0.08)) for index, pitch in enumerate((1300, 1750, 1050, 1500)))
    grunt = fade(pulse(glide(0.3, 95, 130, 80) * wobble(0.3, 28, 0.2), 0.2, 900), 0.02, 0.1)
    return {
        "swing": effect(fade(whoosh(glide(0.16, 900, 3400, 1500), 2), 0.04, 0.09), FREQUENT + 1),
        "clink": effect(mix(clank(1650, 0.22), 0.5 * clank(2300, 0.12)), ACTION - 1),
        "poof": effect(mix(strike(whoosh(glide(0.28, 1800, 400), 1), 0.005, 35), bubble(340, 0.14)), ACTION - 1),
        "shatter": effect(mix(strike(hiss(0.14, 2800, 1, 1)), 0.5 * thump(190, 0.08), *shards), ACTION - 1),
        "splash": effect(splash(), ACTION),
        "spit": effect(mix(bubble(300, 0.08), 0.4 * strike(hiss(0.06, 1500, 1, 2))), FREQUENT),
        "snort": effect(mix(grunt, 0.5 * fade(hiss(0.3, 800, 1.5, 3), 0.05, 0.15)), ACTION),
        "talk": effect(phrase(marimba, "D5 G5 E5 A5", 0.055), FREQUENT + 1),
        "chime": effect(phrase(bell, "E6+B6 G6", 0.08), ACTION - 1, room=0.8),
        "fanfare": effect(phrase(trumpet, "D4 G4 A4 B4+G4 - A4 D5+B4 - - -", 0.085), EVENT - 1, room=0.6),
        "bell": effect(phrase(bell, "A4+E5", 0.3), ACTION),
        "miaow": effect(fade(pulse(glide(0.35, 620, 900, 820, 560), 0.3, 2200), 0.05, 0.15), FREQUENT + 2),
        "title_music": title_music(),
        "boss_music": boss_music(),
        "field_music": field_music(),
        "deep_music": deep_music(),
    }
