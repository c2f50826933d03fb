"""Fingers, stray taps and small screens."""

import itertools

import pytest

from ecs_games.components.input import Seat
from ecs_games.frontend.menus import Item, Look, Menu, Notices
from tests.frontend.games import SIZE, start_session
from tests.frontend.playing import buttons, by_key, by_pointer, offered, play, press, tap, tick, walk, win

PHONES = [(390, 844), (390, 664), (844, 390), (664, 390)]


class Numbers(Menu):
    def __init__(self, count, shape):
        self.count, self.shape, self.taken = count, shape, []

    def heading(self):
        return "Numbers"

    def items(self):
        return [Item(f"n{n}", str(n), lambda n=n: self.taken.append(n)) for n in range(self.count)]


def overlap(one, other):
    across = one.x < other.x + other.width and other.x < one.x + one.width
    return across and one.y < other.y + other.height and other.y < one.y + one.height


@pytest.mark.parametrize("size", PHONES, ids=str)
@pytest.mark.parametrize(("count", "shape"), [(3, "rows"), (8, "rows"), (20, "rows"), (70, "tiles"), (9, "pictures")])
def test_every_item_is_on_some_page_whole_apart_and_as_large_as_a_finger(size, count, shape):
    menu, seen = Numbers(count, shape), set()
    for _ in range(count):
        placed = [item for item in menu.lay_out(Look(size)) if item.command]
        assert all(min(item.width, item.height) >= 44 for item in placed)
        assert all(0 <= item.x <= size[0] - item.width and 0 <= item.y <= size[1] - item.height for item in placed)
        assert not any(itertools.starmap(overlap, itertools.combinations(placed, 2)))
        if seen >= (here := {item.command for item in placed}):
            break
        seen |= here
        menu.run("page>")
    assert seen - {"page<", "page>"} == {item.command for item in menu.items()}


@pytest.mark.parametrize(("count", "shape", "key"), [(20, "rows", "DOWN"), (70, "tiles", "RIGHT")])
def test_one_key_reaches_every_item_and_the_page_follows(count, shape, key):
    menu = Numbers(count, shape)
    for number in range(count):
        assert f"n{number}" in {item.command for item in menu.lay_out(Look((664, 390)))}
        menu.press("ENTER")
        menu.press(key)
    assert menu.taken == list(range(count))


def test_a_dense_screen_sideways_has_arrows_and_endings_of_44_css_pixels(session):
    session.density, size = 2.0, (1328, 780)
    win(session)
    found = list(buttons(session, size).values())
    for command in ("menu", "settings"):
        session.command(command)
        found += buttons(session, size).values()
    assert {"next_level", "resume", "music_volume<"} <= {item.command for item in found}
    assert min(min(item.width, item.height) for item in found) >= 88


def test_a_notice_with_a_long_path_stays_on_a_narrow_screen():
    notices = Notices()
    notices.add("Cannot save in /home/" + "somebody/" * 20)
    assert all(0 <= item.x <= 390 - item.width for item in notices.lay_out(Look((390, 664)), 0))


def test_a_second_tap_does_not_hit_the_button_that_the_first_has_brought(paused):
    item = buttons(paused)["settings"]
    place = (item.x + item.width / 2, item.y + item.height / 2)
    paused.tap(*place)
    before = paused.preferences
    assert any(button.contains(*place) for button in buttons(paused).values())
    paused.update(3.0)  # one slow frame, which the second tap has waited out
    paused.tap(*place)
    assert (offered(paused)[0], paused.preferences, paused.resting) == ("sound", before, False)
    play(paused, 0.6)
    assert paused.resting


def test_a_double_tap_on_next_level_goes_on_once_and_leaves_the_card(session):
    win(session)
    item = buttons(session)["next_level"]
    for _ in range(2):
        session.tap(item.x + 9, item.y + 9)
        play(session, 0.15)
    assert (session.round.choice.level, session.shows_card) == ("second", True)


def test_quick_taps_on_an_arrow_all_count(paused):
    by_pointer(paused, "settings", "music_volume<")
    tap(paused, "music_volume<")
    tap(paused, "music_volume<")
    assert paused.music_volume == 0.7


@pytest.mark.parametrize("anew", [["restart"], ["levels", "level:2"], ["new_game", "difficulty", "start_game"]])
def test_starting_anew_can_be_taken_back_on_the_spot(paused, anew):
    by_key(paused, *anew)
    assert tick(paused) == 0
    by_pointer(paused, "take_back")
    assert (tick(paused), paused.round.choice.level, paused.round.choice.difficulty) == (15, "first", "normal")
    assert "take_back" not in buttons(paused)


def test_a_restart_is_still_taken_back_after_a_second_one_and_after_play_and_so_is_that(paused):
    paused.command("restart")
    paused.command("restart")
    walk(paused, 0.5)
    for ticks in (15, 30):
        press(paused, "ESCAPE")
        by_key(paused, "take_back")
        assert tick(paused) == ticks


@pytest.mark.parametrize("undo", [lambda session: session.command("undo"), lambda session: press(session, "U")])
def test_undo_straight_after_a_restart_takes_that_back(undo):
    session = start_session("crates")
    press(session, "RIGHT")
    moved = session.round.simulation.state()
    session.command("restart")
    assert session.round.simulation.state() != moved
    undo(session)
    assert session.round.simulation.state() == moved


def test_the_tap_that_lifts_the_card_does_not_play():
    session = start_session("blob-wars")
    session.overlay(SIZE)
    view = session.round.scene.view
    on_a_blob, before = view.lens.project(view.space.to_scene((0.5, 0.5, 0.3))), session.round.simulation.state()
    assert session.tap(*on_a_blob)
    assert (session.shows_card, session.round.simulation.state()) == (False, before)
    session.tap(*on_a_blob)
    assert session.round.simulation.state() != before


@pytest.mark.parametrize("row", [0, 5, 10])
def test_the_card_keeps_clear_of_the_player(game, row):
    rows = ["." * 15] * row + [".......P......."] + ["#" * 15] * (11 - row)
    (game / "levels/first.yaml").write_text(f"map: {rows}")
    session = start_session(game)
    card = max(session.overlay(SIZE), key=lambda item: item.width * item.height)
    view, ((hero, _),) = session.round.scene.view, session.round.scene.world.query(Seat)
    x, y = view.lens.project(view.middle_of(hero))
    assert not any(card.contains(x, y + dy) for dy in (-12, 0, 12))


def test_a_long_page_leaves_its_button_on_the_screen():
    menu = Numbers(1, "rows")
    menu.lines = lambda: ["And they all lived happily ever after."] * 14
    assert all(0 <= item.y <= 390 - item.height for item in menu.lay_out(Look((664, 390))))


@pytest.mark.parametrize("size", [(1280, 720), (390, 664), (664, 390)], ids=str)
def test_on_a_board_neither_the_card_nor_the_offer_to_take_back_hides_a_piece(size):
    session = start_session("blob-wars")
    card = max(session.overlay(size), key=lambda item: item.width * item.height)
    session.round.simulation.play("b7")
    session.command("restart")
    offer, view = buttons(session, size)["take_back"], session.round.scene.view
    pieces = [view.lens.project(view.middle_of(entity)) for entity in view.actors.row_of]
    assert len(pieces) == 4
    assert not any(item.contains(*piece) for piece in pieces for item in (card, offer))
