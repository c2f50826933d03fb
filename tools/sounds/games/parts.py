"""The starters' kit: short effects, a stroll in F major, and a prowl in D minor."""

from tools.sounds.dsp import Signal, after, fade, glide, hiss, mix, pulse, sine, strike, whoosh, wobble
from tools.sounds.instruments import bell, chip, flute, marimba, pizzicato, synth_bass, upright_bass, vibraphone
from tools.sounds.master import ACTION, EVENT, FREQUENT, effect
from tools.sounds.percussion import bubble, clank, hat, kick, shaker, thump, woodblock
from tools.sounds.score import Song, phrase

SUNNY_CHORDS = "F | Dm | Bb | C | F | Am | Bb C | F | Gm | Am | Bb | C7"
SUNNY = """
    A4 . C5 A4 F5 - C5 . | D5 . F5 D5 A4 - . . | Bb4 . D5 F5 G5 F5 D5 . | E5 - C5 . G4 - . .  |
    A4 . C5 A4 F5 - G5 . | A5 . E5 C5 E5 - . . | D5 F5 D5 Bb4 C5 E5 G5 E5 | F5 - - . F4 . . .
"""
SUNNY_BRIDGE = "Bb4 - D5 G5 | E5 - C5 A4 | D5 - F5 Bb5 | G5 E5 C5 Bb4"
SHADY_CHORDS = "Dm | Dm | Bb | A | Dm | F | Gm | A | Bb | Gm | Dm | A7"
SHADY = """
    D5 . . A4 D5 . F5 . | E5 . D5 . A4 - . . | D5 . . Bb4 D5 . F5 . | E5 - C#5 . A4 - . . |
    D5 . . F5 A5 . F5 . | C5 . F5 . A5 - . . | G5 . D5 . Bb4 . D5 . | C#5 - E5 . A4 - . .
"""
SHADY_BRIDGE = "F5 - D5 F5 | G5 - Bb4 D5 | F5 E5 D5 A4 | C#5 E5 G5 E5"


def sunny_music() -> Signal:
    song = Song(tempo=126, beats=4, chords=SUNNY_CHORDS, swing=0.08)
    song.melody(marimba, SUNNY, 0)
    song.melody(flute, SUNNY_BRIDGE, -2, bar=8)
    song.accompany(upright_bass, "1 . 5 .", "E2", -3)
    song.accompany(pizzicato, ". x . x", "A3", -7)
    song.drum(kick(), "x.o.", -12)
    song.drum(shaker(), "xoxo xoxo", -19)
    return song.render(room=0.9, wet=0.22)


def shady_music() -> Signal:
    song = Song(tempo=116, beats=4, chords=SHADY_CHORDS)
    song.melody(vibraphone, SHADY, 0)
    song.melody(chip, SHADY_BRIDGE, -5, bar=8)
    song.accompany(synth_bass, "1 . 1 5 1 . 8 5", "D2", -4)
    song.accompany(pizzicato, ". 5 8 . . 10 8 .", "G3", -8)
    song.drum(kick(), "x..o x...", -11)
    song.drum(hat(), "..x. ..xo", -20)
    return song.render(room=1.3, wet=0.3)


def crunch(centre: float, seed: int) -> Signal:
    return strike(hiss(0.09, centre, 1.2, seed), drop=35)


def blast() -> Signal:
    roar = strike(whoosh(glide(0.8, 1600, 320, 110), 0.8), 0.004, 42)
    return mix(roar, 0.9 * thump(62, 0.5), 0.3 * crunch(2600, 1))


def warp() -> Signal:
    rise = fade(sine(glide(0.34, 260, 700, 2100) * wobble(0.34, 32, 0.12)), 0.03, 0.1)
    return mix(rise, after(0.24, 0.5 * phrase(bell, "E6 B6", 0.05)))


def sounds() -> dict[str, Signal]:
    gulps = mix(*(after(0.11 * index, bubble(pitch, 0.11)) for index, pitch in enumerate((260, 330, 430))))
    boing = sine(glide(0.4, 150, 430, 520, 560) * wobble(0.4, 24, 0.14))
    return {
        "eat": effect(mix(crunch(2200, 2), after(0.06, crunch(1500, 3)), after(0.07, bubble(520, 0.12))), ACTION),
        "drop": effect(mix(strike(sine(glide(0.16, 620, 210)), drop=25), after(0.08, thump(130, 0.14))), ACTION - 1),
        "blast": effect(blast(), EVENT, room=0.5),
        "dig": effect(mix(crunch(900, 4), after(0.04, 0.6 * crunch(1400, 5)), 0.4 * thump(140, 0.08)), FREQUENT - 1),
        "thud": effect(mix(thump(88, 0.24), 0.35 * crunch(600, 6), 0.2 * woodblock(240)), ACTION),
        "gem": effect(phrase(bell, "G5 D6 G6 B6", 0.045), ACTION - 1, room=0.4),
        "shoot": effect(strike(pulse(glide(0.17, 1500, 620, 330), 0.35), drop=26), FREQUENT),
        "hit": effect(mix(crunch(1900, 7), thump(170, 0.14), 0.3 * clank(700, 0.12)), ACTION),
        "hurt": effect(mix(strike(pulse(glide(0.3, 460, 340, 150), 0.25, 1800), drop=18), thump(100, 0.2)), ACTION + 2),
        "drink": effect(mix(gulps, after(0.34, 0.4 * phrase(bell, "C6 G6", 0.06))), ACTION),
        "place": effect(mix(woodblock(620), after(0.08, 0.45 * woodblock(700)), 0.5 * thump(150, 0.1)), ACTION - 1),
        "spring": effect(strike(boing, drop=28), ACTION),
        "warp": effect(warp(), ACTION, room=0.5),
        "click": effect(mix(clank(1100, 0.05), after(0.05, woodblock(850))), FREQUENT),
        "sunny_music": sunny_music(),
        "shady_music": shady_music(),
    }
