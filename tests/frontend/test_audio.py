"""Each test plays in another process, and listens to what OpenAL's wave writer was given."""

import textwrap

import numpy as np
import pytest
import soundfile

from tests.machine import python, wait_for

RATE = 44100
PLAYER = f"""
import time
from pathlib import Path

from ecs_games.frontend.audio import Audio
import pyglet

audio = Audio()


def listen(seconds):
    # Runs pyglet until this much more has been recorded, however long that takes.
    recording = Path("out.wav")
    goal = recording.stat().st_size + seconds * {RATE} * 4
    while recording.stat().st_size < goal:
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        time.sleep(0.005)
"""

pytestmark = pytest.mark.usefixtures("openal", "opengl")  # importing pyglet.media loads the GL library


def tone(path, pitch, seconds=0.2, subtype="PCM_16", rate=RATE, level=0.3):
    """`pitch` may be several, one for each channel."""
    wave = level * np.sin(np.outer(np.arange(round(seconds * rate)) / rate, pitch) * 2 * np.pi)
    soundfile.write(path, wave, rate, subtype)


def settings(folder, driver="wave"):
    (folder / "alsoft.conf").write_text(
        f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=int16\ndither=false\nstereo-encoding=panpot\n"
        f"[wave]\nfile={folder / 'out.wav'}\n[alsa]\ndevice=no-such-device\n"
    )
    return {"PYGLET_AUDIO": "openal,silent", "ALSOFT_DRIVERS": driver, "ALSOFT_CONF": str(folder / "alsoft.conf")}


def perform(folder, code, driver="wave"):
    """Returns what was written to standard error."""
    done = python("-c", PLAYER + textwrap.dedent(code), env=settings(folder, driver), cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stderr


def recording(folder):
    """Read without the header's lengths, which are only filled in at the end."""
    data = (folder / "out.wav").read_bytes().partition(b"data")[2][4:]
    return np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2) / 32768


def strength(samples, pitch):
    """The amplitude of a pitch times the seconds for which it sounds."""
    return abs(samples @ np.exp(-2j * np.pi * pitch * np.arange(len(samples)) / RATE)) * 2 / RATE


@pytest.mark.slow
def test_effects_of_every_wav_format_arrive(tmp_path):
    formats = {400: "PCM_16", 600: "PCM_U8", 800: "PCM_24", 1000: "PCM_32", 1200: "FLOAT"}
    for pitch, subtype in formats.items():
        tone(tmp_path / f"in{pitch}.wav", pitch, subtype=subtype, level=0.1)
    tone(tmp_path / "in_slow.wav", 1400, rate=11025, level=0.1)
    tone(tmp_path / "in_stereo.wav", (1600, 1800), level=0.1)
    tone(tmp_path / "in_surround.wav", (2000,) * 6, level=0.1)
    code = """
        for path in Path().glob("in*.wav"):
            audio.play(path, 1.0)
        listen(0.6)
    """
    assert perform(tmp_path, code) == ""
    left, right = recording(tmp_path).T
    assert [pitch for pitch in range(200, 2400, 200) if strength(left, pitch) > 0.004] == [*formats, 1400, 1600, 2000]
    assert strength(right, 1800) > 0.004 > strength(right, 1600)


@pytest.mark.slow
def test_an_effect_plays_again_and_at_its_volume(tmp_path):
    tone(tmp_path / "beep.wav", 400, 0.1)
    code = """
        for volume in (1.0, 0.25):
            audio.play(Path("beep.wav"), volume)
            listen(0.4)
    """
    perform(tmp_path, code)
    left = recording(tmp_path)[:, 0]
    heard = np.flatnonzero(left)
    loud, soft = np.split(left, [heard[np.diff(heard).argmax()] + 1])
    assert soft.max() / loud.max() == pytest.approx(0.25, abs=0.03)


@pytest.mark.slow
def test_music_loops_without_a_gap_and_can_be_paused(tmp_path):
    """The music is a constant level, since pyglet repeats or skips samples to keep time on a busy machine."""
    soundfile.write(tmp_path / "music.wav", np.full(RATE // 10, 0.3), RATE)
    code = """
        audio.set_music(Path("music.wav"))
        listen(1.5)
        audio.set_music(None)
        listen(0.4)
    """
    assert perform(tmp_path, code) == ""
    left = recording(tmp_path)[:, 0]
    heard = np.flatnonzero(np.abs(left) > 0.01)
    music = left[heard[0] + 2000 : heard[-1] - 2000]
    assert len(music) > 0.5 * RATE
    assert music.min() > 0.9 * music.max()
    assert not left[-RATE // 10 :].any()


def test_a_loop_repeats_every_sample_in_order(tmp_path):
    from ecs_games.frontend.audio import Samples

    soundfile.write(tmp_path / "ramp.wav", np.arange(7) / 10, RATE)
    source = Samples(tmp_path / "ramp.wav", endless=True)
    data = b"".join(bytes(source.get_audio_data(size).data) for size in (8, 40, 12, 24))
    assert np.frombuffer(data, "<i2") / 32767 == pytest.approx(np.arange(42) % 7 / 10, abs=0.001)


@pytest.mark.slow
def test_only_the_newest_voices_are_kept(tmp_path):
    tone(tmp_path / "old.wav", 400, 2)
    tone(tmp_path / "new.wav", 1000, 2, level=0.02)
    code = """
        audio.play(Path("old.wav"), 1.0)
        for _ in range(300):
            audio.play(Path("new.wav"), 1.0)
        listen(0.4)
    """
    assert perform(tmp_path, code) == ""
    end = recording(tmp_path)[-RATE // 4 :, 0]
    assert strength(end, 1000) > 0.0005 > strength(end, 400)


@pytest.mark.slow
def test_voices_and_music_that_are_cut_short_give_their_buffers_back(tmp_path):
    tone(tmp_path / "long.wav", 400, 2)
    code = """
        from pyglet.media.drivers.openal import lib_openal

        for _ in range(100):
            audio.set_music(Path("long.wav"))
            audio.play(Path("long.wav"), 1.0)
            audio.forget()
        for _ in range(100):
            audio.play(Path("long.wav"), 1.0)
        buffers = sum(bool(lib_openal.alIsBuffer(name)) for name in range(1, 1000))
        assert 16 <= buffers < 80, buffers
    """
    assert perform(tmp_path, code) == ""


def test_a_file_that_will_not_decode_is_reported_once(tmp_path):
    (tmp_path / "broken.wav").write_text("not a sound")
    tone(tmp_path / "empty.wav", 400, 0)
    code = """
        for _ in range(3):
            audio.play(Path("broken.wav"), 1.0)
            audio.set_music(Path("empty.wav"))
        audio.forget()
    """
    lines = perform(tmp_path, code).splitlines()
    assert [line.partition(":")[0] for line in lines] == ["cannot play broken.wav", "cannot play empty.wav"]


@pytest.mark.slow
def test_with_no_device_nothing_is_said(tmp_path):
    tone(tmp_path / "beep.wav", 400)
    code = """
        assert "Silent" in type(pyglet.media.get_audio_driver()).__name__
        audio.set_music(Path("beep.wav"))
        audio.play(Path("beep.wav"), 1.0)
        audio.forget()
    """
    assert perform(tmp_path, code, driver="alsa") == ""


@pytest.mark.slow
def test_a_device_that_fails_in_mid_game_is_reported_once_and_heard_when_it_is_back(tmp_path):
    tone(tmp_path / "beep.wav", 400)
    code = """
        def unplugged(source, player):
            raise RuntimeError("unplugged")

        driver = pyglet.media.get_audio_driver()
        driver.create_audio_player = unplugged
        for _ in range(3):
            audio.set_music(Path("beep.wav"))
            audio.play(Path("beep.wav"), 1.0)
        del driver.create_audio_player
        audio.play(Path("beep.wav"), 1.0)
        listen(0.4)
        audio.forget()
    """
    assert perform(tmp_path, code) == "the sound device failed: unplugged\n"
    assert strength(recording(tmp_path)[:, 0], 400) > 0.004


@pytest.mark.slow
def test_the_window_plays_the_games_music(display, game, tmp_path):
    tone(game / "sounds/tune.wav", 440, 0.1)
    window = display.run(game, "--seed", 1, env=settings(tmp_path))
    wait_for(lambda: strength(recording(tmp_path)[-RATE // 4 :, 0], 440) > 0.02)
    assert (window.close(), window.stderr) == (0, "")
