"""What is heard of each format, and of each count of channels."""

import numpy as np
import pytest
import soundfile

from ecs_games.loading.sound_files import decode_sound
from tests.loading.sample import LEVEL, problems_of, write_game
from tests.machine import python

RATE = 44100
TONE = 0.5 * np.sin(np.arange(RATE // 5) * 2 * np.pi * 440 / RATE)
FORMATS = {"a.ogg": {}, "a.mp3": {}, "a.flac": {}, "a.wav": {"endian": "BIG"}, "misnamed.wav": {"format": "OGG"}}
HALF = 0.707


def heard(path):
    sound = decode_sound(path)
    return np.frombuffer(sound.data, "<i2").reshape(-1, sound.channels) / 32767


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_passes_check_and_has_no_silence_added_that_would_break_a_loop(tmp_path, name):
    game = write_game(tmp_path, {f"sounds/{name}": b""}, level=f"{LEVEL}music: {name}")
    soundfile.write(game / "sounds" / name, TONE, RATE, **FORMATS[name])
    assert problems_of(game) == []
    samples = heard(game / "sounds" / name)[:, 0]
    assert len(samples) == len(TONE)
    assert np.abs(samples - TONE).max() < 0.1


@pytest.mark.parametrize(
    ("name", "left", "right"),
    [
        ("a.wav", [1, 0, HALF], [0, 1, HALF]),
        ("a.wav", [1, 0, HALF, 0], [0, 1, 0, HALF]),
        ("a.wav", [1, 0, HALF, HALF, 0], [0, 1, HALF, 0, HALF]),
        ("a.wav", [1, 0, HALF, 0, HALF, 0], [0, 1, HALF, 0, 0, HALF]),
        ("a.flac", [1, 0, HALF, 0, 0.5, HALF, 0], [0, 1, HALF, 0, 0.5, 0, HALF]),
        ("a.flac", [1, 0, HALF, 0, HALF, 0, HALF, 0], [0, 1, HALF, 0, 0, HALF, 0, HALF]),
        ("a.wav", [HALF] * 9, [HALF] * 9),
        ("a.ogg", [1, HALF, 0], [0, HALF, 1]),
        ("a.ogg", [1, HALF, 0, HALF, 0, 0], [0, HALF, 1, 0, HALF, 0]),
        ("a.ogg", [1, HALF, 0, HALF, 0, HALF, 0, 0], [0, HALF, 1, 0, HALF, 0, HALF, 0]),
    ],
)
def test_each_channel_is_mixed_down_to_its_side(tmp_path, name, left, right):
    each_in_turn = np.kron(np.eye(len(left)), TONE[:, None])
    soundfile.write(tmp_path / name, each_in_turn, RATE)
    levels = heard(tmp_path / name).reshape(len(left), -1, 2).std(axis=1) / TONE.std()
    assert pytest.approx(np.array([left, right]), abs=0.05) == levels.T


def test_a_loud_mix_is_made_quieter_and_not_clipped(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.outer(TONE, [1.8] * 6), RATE)
    assert heard(tmp_path / "a.wav")[:, 0] == pytest.approx(2 * TONE, abs=0.001)


@pytest.mark.slow
def test_a_game_with_an_ogg_runs_without_numpy(tmp_path):
    game = write_game(tmp_path, {"sounds/a.ogg": b""}, level=f"{LEVEL}music: a.ogg")
    soundfile.write(game / "sounds/a.ogg", TONE, RATE)
    code = "import sys, ecs_games; ecs_games.load('hunt').start().run('wait'); print('numpy' in sys.modules)"
    assert python("-c", code, cwd=tmp_path).stdout.strip() == "False"
