"""Three browsers in Chromium at one match."""

import contextlib

import pytest

from tests.frontend.phone.rig import Phone, chromium

pytestmark = pytest.mark.slow

SMALL = {"width": 300, "height": 480}
"""Three larger pictures take a software renderer long."""


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def phone(browser):
    with contextlib.ExitStack() as stack:
        phones = []

        def pick_up(served, **options):
            phones.append(stack.enter_context(Phone(browser, served, viewport=SMALL, **options)))
            return phones[-1]

        yield pick_up
        assert [error for each in phones for error in each.errors] == []


def x_of(seen, seat):
    return next(each["Position"]["x"] for each in seen.state["entities"] if each.get("Seat") == {"number": seat})


def test_three_play_ladders_and_a_bot_stands_in_for_one_whose_tab_is_closed(phone, serve, tmp_path):
    (tmp_path / "flat.txt").write_text("." * 40 + "\n" + "." * 40 + "\n" + "#" * 40 + "\n")
    harmless = "bullet.Bullet.damage=0"
    served = serve("ladders", "--together", "--seed", 1, "--level", tmp_path / "flat.txt", "--set", harmless)
    first, second, third = phone(served), phone(served, locale="pl-PL"), phone(served)
    assert [each.until().seat for each in (first, second, third)] == [1, 2, 3]
    assert [each.page.inner_text("#buttons") for each in (first, second)] == ["Fire", "Strzał"]

    before = first.until(lambda seen: seen.people == [1, 2, 3])
    second.touch(second.place("#arrows", 0.9 if x_of(before, 2) < 20 else 0.1))
    after = third.until(lambda seen: abs(x_of(seen, 2) - x_of(before, 2)) > 1)
    second.touch()
    assert [x_of(after, seat) for seat in (1, 3)] == [x_of(before, seat) for seat in (1, 3)]

    first.page.close()
    third.until(lambda seen: seen.people == [2, 3] and x_of(seen, 1) != x_of(before, 1))
    first.open_new_tab()
    assert first.until(lambda seen: seen.people == [1, 2, 3]).seat == 1


def test_two_play_blob_wars_and_a_third_watches_until_a_side_is_free(phone, serve):
    served = serve("blob-wars", "--together", "--level", "small")
    red, blue, watcher = phone(served), phone(served), phone(served)
    red.tap("c3", "a6", "b6")  # the first lifts the card
    blue.until(lambda seen: seen.count("red_blob") == 3)
    for meddler in (red, watcher):
        meddler.tap("a1", "b1")
    assert not {"undo", "restart"} & {*watcher.until().spots, *blue.until().spots}
    blue.tap("c3", "a1", "a2")
    blobs = watcher.until(lambda seen: seen.count("blue_blob") == 3).state["entities"]
    assert {"x": 0.5, "y": 4.5, "z": 0.0} in [each["Position"] for each in blobs if each["template"] == "blue_blob"]

    blue.tap("menu", "quit")
    watcher.tap("take_seat")
    assert watcher.until(lambda seen: seen.seat).seat == 2
