"""Effects that any game can use."""

from tools.sounds.dsp import Signal, after, curve, fade, glide, mix, pulse, sine, strike, whoosh, wobble
from tools.sounds.instruments import bell, chip, clarinet, marimba, upright_bass, vibraphone
from tools.sounds.master import ACTION, EVENT, FREQUENT, effect
from tools.sounds.percussion import clank, cymbal, thump, woodblock
from tools.sounds.score import phrase


def win() -> Signal:
    return mix(
        phrase(chip, "E5 G5 C6 . A5 C6 D6 . E6 - - - - -", 0.095),
        0.35 * phrase(marimba, "C4+G4 . . . F4+A4 . G4+B4 . C4+G4+C5 - - - - -", 0.095),
        0.7 * phrase(upright_bass, "C3 - - . F2 - G2 - C3 - - - - -", 0.095),
        after(0.76, mix(0.25 * phrase(bell, "C6 E6 G6 C7 - - - -", 0.07), 0.15 * cymbal())),
    )


def lose() -> Signal:
    return mix(
        0.6 * phrase(clarinet, "G4 - Eb4 - F4 D4 B3 - C4 - - - -", 0.13),
        0.3 * phrase(marimba, "C4+Eb4 - - - Ab3 - G3 - Eb3+G3 - - - -", 0.13),
        0.7 * phrase(upright_bass, "C3 - - - F2 - G2 - C2 - - - -", 0.13),
    )


def power() -> Signal:
    climb = phrase(chip, "C4 G4 C5 D4 A4 D5 E4 B4 E5 G5 B5 E6 - - -", 0.042)
    return mix(climb, 0.3 * fade(whoosh(glide(0.6, 400, 5000), 4), 0.3, 0.2))


def gate() -> Signal:
    motor = pulse(glide(0.4, 90, 150, 170), 0.2, 1200) * wobble(0.4, 30, 0.4)
    slide = fade(mix(0.5 * motor, 0.4 * whoosh(glide(0.4, 500, 1500), 2)), 0.06, 0.08)
    return mix(0.3 * clank(520, 0.1), slide, after(0.36, mix(0.7 * thump(95, 0.2), 0.3 * clank(330, 0.3))))


def zap() -> Signal:
    slurp = pulse(glide(0.26, 1400, 220, 600, 1900) * wobble(0.26, 55, 0.18), 0.3)
    ping = strike(sine(curve(0.2, 1760)))
    return mix(strike(slurp, drop=8), 0.5 * strike(whoosh(glide(0.15, 5000, 900), 2)), after(0.22, ping / 2))


def sounds() -> dict[str, Signal]:
    return {
        "win": effect(win(), EVENT, room=0.9),
        "lose": effect(lose(), EVENT, room=0.9),
        "click": effect(woodblock(1250), FREQUENT - 2),
        "pickup": effect(phrase(bell, "A5 E6 A6", 0.04), ACTION - 2),
        "power": effect(power(), EVENT - 1, room=0.5),
        "checkpoint": effect(phrase(vibraphone, "G5 C6 E6+G6", 0.09), EVENT - 2, room=0.6),
        "gate": effect(gate(), ACTION + 2, room=0.4),
        "zap": effect(zap(), EVENT - 2, room=0.3),
    }
