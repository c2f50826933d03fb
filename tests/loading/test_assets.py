import io
import struct
import wave
from pathlib import Path

import pytest
from PIL import Image

from ecs_games.errors import ContentError
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.loading.sample import GAME, LEVEL, assert_only, problems, problems_of, write_game
from tests.machine import make_link


def wav(frames=100):
    with wave.open(data := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * frames))
    return data.getvalue()


def picture(size=(40, 40), kind="PNG"):
    Image.effect_noise(size, 50).save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize("name", ["Theme.WAV", "theme.wav"])
def test_an_asset_is_found_in_any_case(tmp_path, name):
    assert problems(tmp_path, {"sounds/Theme.WAV": wav()}, level=f"{LEVEL}music: {name}") == []


def test_a_sound_may_carry_a_large_tag(tmp_path):
    tagged = wav()[:36] + b"junk" + struct.pack("<I", 100_000) + bytes(100_000) + wav()[36:]
    assert problems(tmp_path, {"sounds/a.wav": tagged}, level=LEVEL + "music: a.wav") == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ID3" + bytes(99), "do not decode"),
        (wav()[:30], "do not decode"),
        (wav(0), "no samples"),
        (wav()[:20] + b"\x99\x99" + wav()[22:], "do not decode"),
    ],
    ids=["mp3", "cut", "silent", "codec"],
)
def test_check_finds_a_sound_that_would_not_play(tmp_path, data, cause):
    assert_only(problems(tmp_path, {"sounds/a.wav": data}, level=LEVEL + "music: a.wav"), "levels/a.yaml:5:8:", cause)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (picture()[:200], "damaged"),
        (picture(kind="JPEG")[:700], "damaged"),
        (picture((5000, 1)), "5000"),
    ],
    ids=["empty", "png", "jpeg", "wide"],
)
def test_check_finds_an_image_that_would_not_draw(tmp_path, data, cause):
    found = problems(tmp_path, {"images/a.png": data}, level=LEVEL + "scenery: {backdrop: a.png}")
    assert_only(found, "levels/a.yaml:5:21:", cause)


@pytest.mark.parametrize("name", ["../../a.wav", "common/../../a.wav", "..\\..\\a.wav", "ABSOLUTE", "link.wav"])
def test_an_asset_cannot_be_outside_the_game(tmp_path, name):
    level = f"{LEVEL}music: {name.replace('ABSOLUTE', str(tmp_path / 'a.wav'))}"
    folder = write_game(tmp_path, {"../a.wav": wav(), "sounds/b.wav": wav()}, level=level)
    if name == "link.wav":
        make_link(folder / "sounds" / name, tmp_path / "a.wav")
    assert_only(problems_of(folder), "levels/a.yaml:5:8:", "outside the game's folder")


def test_an_asset_of_another_game_asks_for_its_include(tmp_path):
    assert_only(
        problems(tmp_path, level=LEVEL + "music: ladders/music.wav"), "levels/a.yaml:5:8:", "include: [ladders]"
    )


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(Path.unlink, 'there is no image "a.png"'), (lambda path: path.write_bytes(b"x"), "it is damaged")],
    ids=["deleted", "damaged"],
)
def test_an_asset_that_was_found_once_is_still_checked_for_the_next_level(tmp_path, spoil, message):
    folder = write_game(tmp_path, {"images/a.png": picture()}, game=GAME + "scenery: {backdrop: a.png}")
    game = LoadedGame(folder)
    spoil(folder / "images/a.png")
    with pytest.raises(ContentError, match=message):
        game.start(Choice())
