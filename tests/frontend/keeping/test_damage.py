"""Files that are damaged, or that a later version wrote."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.frontend.keeping.rig import Copy, edit, files

DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "no text": lambda data: b"\xff\xfe" + data,
    "a list": lambda data: b"[]",
    "hollow": lambda data: b'{"format": 1}',
    "no format": lambda data: data.replace(b'"format":1', b'"format":"1"'),
    "too deep": lambda data: b"[" * 100_000,
}
INSIDE = {
    "a component": lambda data: data.replace(b"Position", b"Posit1on"),
    "a template": lambda data: data.replace(b'"hero"', b'"her0"'),
    "the seed": lambda data: data.replace(b'"seed":"1"', b'"seed":"x"'),
    "no world": lambda data: data.replace(b'"world"', b'"w0rld"'),
}


def spoil(file, damage):
    spoiled = damage(file.read_bytes())
    assert spoiled != file.read_bytes()
    file.write_bytes(spoiled)
    return Path(f"{file}.damaged"), spoiled


@pytest.mark.parametrize("kind", DAMAGE | INSIDE)
def test_a_damaged_save_is_named_and_kept_and_the_one_before_goes_on(errand, kind):
    Copy(errand).start().play("left*5", "left*5", "left*5").close()
    kept, spoiled = spoil(files("play-*")[-1], (DAMAGE | INSIDE)[kind])
    copy = Copy(errand).resume()
    assert (copy.tick, copy.notice, copy.notices()) == (10, None, [("save_damaged", str(kept))])
    copy.play("wait", "wait", "wait").keeper.forget_under_way(copy.simulation)
    copy.close()
    assert [file.read_bytes() for file in files("play-*")] == [spoiled]
    assert Copy(errand).notices() == []


def test_a_chosen_game_falls_back_on_its_own_earlier_save(errand):
    Copy(errand).start().play("left*5", "left*5").close()
    spoil(files("play-*")[-1], INSIDE["a component"])
    Copy(errand).start().play("wait*99").close()
    copy = Copy(errand)
    assert copy.resume(copy.keeper.all_under_way()[1]).tick == 5


def test_with_no_good_save_left_there_is_still_the_progress(errand):
    Copy(errand).start("hall").play("wait", "wait").close()
    kept = [spoil(file, INSIDE["the seed"])[0] for file in files("play-*")]
    copy = Copy(errand)
    assert copy.keeper.resume() is None
    assert sorted(copy.notices()) == [("save_damaged", str(file)) for file in kept]
    assert copy.keeper.progress.reached() == ["hall"]


@pytest.mark.parametrize(
    "damage",
    [
        *DAMAGE.values(),
        lambda data: data.replace(b"reached", b"r").replace(b"0.5", b"5"),
        lambda data: data.replace(b'"reached"', b'"bests":{"":{"time":{"least":0.5}}},"reached"').replace(
            b"0.5", b"NaN"
        ),
        lambda data: data.replace(b'"reached"', b'"bests":{"a":[]},"reached"').replace(b"0.5", b'"loud"'),
    ],
)
def test_damaged_progress_and_preferences_lose_only_their_last_change(errand, damage):
    copy = Copy(errand)
    for level, volume in (("yard", 0.25), ("hall", 0.5)):
        copy.start(level).keeper.set_preferences(replace(copy.keeper.preferences, music_volume=volume))
    copy.close()
    kept = [spoil(files(f"{series}-*")[-1], damage)[0] for series in ("preferences", "progress")]
    copy = Copy(errand)
    assert (copy.keeper.progress.reached(), copy.keeper.preferences.music_volume) == (["yard"], 0.25)
    assert copy.notices() == [("save_damaged", str(file)) for file in kept]
    assert all(file.exists() for file in kept)


@pytest.mark.parametrize(
    ("series", "old"), [("play", '{"format":1,"level"'), ("play", '"play":{"format":1'), ("progress", '"format":1')]
)
def test_a_file_of_a_newer_format_is_named_and_left_alone(errand, series, old):
    Copy(errand).start().play("wait").close()
    [file] = files(f"{series}-*")
    edit(file, old, old.replace("1", "2"))
    written = file.read_bytes()
    copy = Copy(errand)
    for level in ("yard", "hall", "roof"):
        copy.start(level).play("wait")
    assert copy.close().notices() == [("save_newer", str(file))]
    assert file.read_bytes() == written


def test_files_that_an_editor_has_laid_out_again_are_sound(errand):
    first = Copy(errand).start().play("right*20").close()
    for file in files():
        laid_out = json.dumps(json.loads(file.read_text()), indent=2, sort_keys=True)
        file.write_text(laid_out, "utf-8-sig", newline="\r\n")
    second = Copy(errand).resume()
    assert (second.digest, second.keeper.progress.reached(), second.notices()) == (first.digest, ["yard"], [])


def test_a_save_cannot_have_any_other_file_deleted(errand, saves_home):
    Copy(errand).start().play("wait").close()
    (saves_home / "notes.txt").write_text("mine")
    others = ["../../notes.txt", files("progress-*")[0].name]
    edit(files("play-*")[0], '"follows":[]', f'"follows":{json.dumps(others)}')
    Copy(errand).resume().play("wait", "wait").close()
    assert (len(files("notes.txt")), len(files("progress-*"))) == (1, 1)
