"""The shipped WAV files, and the synthesiser that makes them."""

import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from tests.slow import slow_rows_after
from tools.sounds import __main__ as command
from tools.sounds import dsp, instruments
from tools.sounds.score import Song, hertz, voicing

RATE = 22050
CONTENT = Path(__file__).resolve().parents[2] / "content"
FILES = sorted(CONTENT.rglob("*.wav"))
LOOPS = [path for path in FILES if path.stem.endswith("music")]
EFFECTS = [path for path in FILES if path not in LOOPS]
RANGES = {
    ("C2", "G2", "E3"): ["upright_bass", "synth_bass", "tuba"],
    ("G3", "A4", "F#5"): ["guitar", "horn", "trumpet", "clarinet", "pad"],
    ("G3", "C#5", "B5"): ["pizzicato", "harp", "marimba", "vibraphone", "flute", "theremin", "chip"],
    ("E5", "A6", "F7"): ["bell"],
}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parents[1].name}/{path.stem}")


def read(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def decibels(signal):
    return 10 * np.log10(np.mean(signal**2, axis=-1) + 1e-12)


def clicks_at_wrap(loop):
    """A cut is a sharper corner than the waveform makes just before or after it."""
    corners = np.abs(np.diff(np.concatenate([loop[-16:], loop[:16]]), 4))
    return corners[12:16].max() > 1.5 * np.delete(corners, range(12, 16)).max()


def loudness_jumps_at_wrap(loop):
    window = RATE // 20
    count = len(loop) // window
    inside = np.diff(decibels(loop[: count * window].reshape(count, window)))
    across = decibels(loop[:window]) - decibels(loop[-window:])
    return not np.percentile(inside, 1) <= across <= inside.max()


def test_there_are_files_to_check():
    assert LOOPS
    assert EFFECTS


@each(FILES)
def test_file_is_16_bit_mono_pcm(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@each(FILES)
def test_file_is_audible_centred_and_unclipped(path):
    signal = read(path)
    assert -24 < 20 * np.log10(np.abs(signal).max()) <= -1.5
    assert decibels(signal) > -36
    assert abs(signal.mean()) < 0.001


@each(EFFECTS)
def test_effect_starts_and_ends_quietly(path):
    signal = read(path)
    assert signal[0] == signal[-1] == 0
    assert np.abs(signal[:2]).max() < 0.005
    assert decibels(signal[-RATE // 200 :]) < -60


@each(LOOPS)
def test_music_is_long_and_sits_under_the_effects(path):
    loop = read(path)
    assert 20 <= len(loop) / RATE <= 40
    assert decibels(loop) == pytest.approx(-23, abs=1)


@each(LOOPS)
def test_music_has_no_seam(path):
    loop = read(path)
    assert abs(loop[0] - loop[-1]) <= np.percentile(np.abs(np.diff(loop)), 99)
    assert not clicks_at_wrap(loop)
    assert not loudness_jumps_at_wrap(loop)


def test_the_seam_checks_notice_a_cut_and_a_fade():
    tone = np.sin(2 * np.pi * 220 * dsp.clock(2))
    assert clicks_at_wrap(tone[:-10])
    assert loudness_jumps_at_wrap(dsp.fade(tone, 0.001, 1))


def test_a_last_note_rings_on_at_the_start_of_the_loop():
    song = Song(tempo=120, beats=4, chords="C")
    song.melody(instruments.harp, ". . . C4", 0)
    loop = song.render(room=0.5, wet=0.2)
    assert len(loop) == 2 * RATE
    assert decibels(loop[:1000]) == pytest.approx(decibels(loop[-1000:]), abs=3)
    assert not clicks_at_wrap(loop)


@pytest.mark.parametrize(
    ("name", "note"),
    slow_rows_after(12, [(name, note) for notes, names in RANGES.items() for name in names for note in notes]),
)
def test_instrument_is_in_tune(name, note):
    signal = getattr(instruments, name)(hertz(note), 1.0)
    size = 1 << 17
    power = np.abs(np.fft.rfft(signal, size))[1:] ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(size, 1 / RATE)[1:] / hertz(note))
    near = np.abs(cents) < 200
    assert power[near].sum() > 0.1 * power.sum()
    assert abs(np.average(cents[near], weights=power[near])) < 5


def test_harmonics_above_nyquist_do_not_fold_back():
    power = np.abs(np.fft.rfft(dsp.harmonics(dsp.curve(1, 3000), [1] * 10))) ** 2
    assert power[[3000, 6000, 9000]].sum() > 0.9999 * power.sum()


def test_note_names_and_chords():
    assert [hertz(note) for note in ("A4", "C4", "Bb2", "F#5")] == pytest.approx(
        [440, 261.63, 116.54, 739.99], abs=0.01
    )
    assert sorted(voicing("G7", "x", "C4")) == [62, 65, 67, 71]
    assert voicing("Am", "10", "C3") == [72]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("C4 D4 E4", "3 steps for 4 beats"), ("C4 . . . | C4 . . .", "runs past"), ("H4 . . .", "not a note")],
)
def test_a_slip_in_a_score_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        Song(tempo=120, beats=4, chords="C").melody(instruments.chip, line, 0)


@pytest.mark.slow
def test_the_command_reproduces_the_shipped_files(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "CONTENT", tmp_path)
    monkeypatch.setattr(sys, "argv", ["sounds", "ladders"])
    command.main()
    made = sorted(path.relative_to(tmp_path) for path in tmp_path.rglob("*.wav"))
    assert made == sorted(path.relative_to(CONTENT) for path in CONTENT.glob("ladders/sounds/*.wav"))
    for path in made:
        # Another platform's sine or FFT may round a sample the other way.
        np.testing.assert_allclose(read(tmp_path / path), read(CONTENT / path), atol=1 / 32768)


def test_the_command_refuses_an_unknown_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["sounds", "pinball"])
    with pytest.raises(SystemExit):
        command.main()
    assert "no sounds for pinball" in capsys.readouterr().err
