"""Blob Wars as a player meets it: through the session, the picture and a real window."""

import numpy as np
import pytest

from ecs_games.algorithms.squares import read_squares, square_name
from ecs_games.components import Selected
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.visuals.grid_moves import Hops
from ecs_games.systems.rendering.visuals.selection import Choices
from tests.games.drawn import blobs, board, write_level
from tests.machine import wait_for
from tests.slow import slow_after

PHONE = (390, 844)
SIZES = [PHONE, (1170, 2532), (1280, 720), (400, 400)]
FULL = " ".join(["RBRBRBRB"] * 7 + ["RBRBRBR."])


class Screen:
    def __init__(self, loaded, level, size, **choice):
        self.session, self.size = Session(loaded, Choice(level, **{"seed": 1} | choice), "pl"), size
        self.session.round.introduced = True
        self.heard = []
        self.wait(0)

    simulation = property(lambda self: self.session.round.simulation)
    view = property(lambda self: self.session.round.scene.view)

    def board(self):
        return board(self.simulation.state("pl"))

    def pixel(self, x, y, height=0.0):
        return self.view.lens.project(self.view.space.to_scene((x, y, height)))

    def middle(self, square):
        ((x, y),) = read_squares(square, len(self.board().split()))
        return self.pixel(x + 0.5, y + 0.5)

    def pick(self, x, y, height=0.0):
        return pick_tile(self.simulation.world, self.view, *self.pixel(x, y, height))

    def tap(self, *squares):
        for square in squares:
            self.session.tap(*self.middle(square))

    def buttons(self):
        return {item.command: item for item in self.session.overlay(self.size) if item.command}

    def press(self, command):
        item = self.buttons()[command]
        self.session.tap(item.x + item.width / 2, item.y + item.height / 2)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.session.update(0.05)
            self.heard += [name for name, _ in self.session.take_sounds()]
        self.session.overlay(self.size)

    def await_reply(self):
        wait_for(lambda: self.wait(0.2) or not self.simulation.bot_to_move)


@pytest.fixture(scope="module")
def loaded():
    return LoadedGame("blob-wars")


@pytest.fixture
def show(loaded, tmp_path):
    """Opens a level, given by name or as rows."""
    opened = []

    def start(level="classic", size=PHONE, **choice):
        opened.append(Screen(loaded, level if level.islower() else write_level(tmp_path, level), size, **choice))
        return opened[-1]

    yield start
    for screen in opened:
        screen.session.close()


@pytest.fixture
def thinking(show):
    """Red has moved, and the CPU would think for hours."""
    screen = show(difficulty="hard", overrides={"side.SearchBot.nodes": 100_000_000})
    screen.start = screen.board()
    screen.tap("a8", "b7")
    screen.wait(1.5)
    assert screen.simulation.bot_to_move
    return screen


@pytest.fixture
def photograph(opengl):
    with opengl:
        renderer = Renderer(opengl)
        yield lambda screen: np.asarray(renderer.picture(screen.session.round.scene, [], screen.size)).astype(int)
        renderer.release()


@pytest.mark.parametrize("size", slow_after(2, SIZES), ids=str)
@pytest.mark.parametrize("level", ["classic", "ponds", FULL], ids=["classic", "holes", "full"])
def test_every_tile_is_picked_at_its_middle_and_every_blob_by_its_body(show, level, size):
    screen = show(level, size)
    for y, row in enumerate(screen.board().split()):
        for x, char in enumerate(row):
            for height in (0, 0.55) if char in "RB" else (0,):
                assert screen.pick(x + 0.5, y + 0.5, height) == (None if char == "-" else (x, y))


def test_an_empty_tile_is_picked_right_up_to_its_corners_and_the_sky_is_no_tile(show):
    screen = show()
    assert {screen.pick(3 + dx, 4 + dy) for dx in (0.02, 0.98) for dy in (0.02, 0.98)} == {(3, 4)}
    assert [screen.pick(x, 4) for x in (-0.1, 8.1)] == [None, None]


def test_a_blobs_body_hides_the_tile_behind_it(show):
    screen = show("... .R. ..B")
    ground = screen.view.lens.on_map(screen.view.space, *screen.pixel(1.25, 1.5, 0.5))
    assert (int(ground[0]), int(ground[1])) == (0, 1)
    assert screen.pick(1.25, 1.5, 0.5) == (1, 1)


def test_a_bouncing_blob_never_hides_the_middle_of_a_tile_that_it_can_go_to(show):
    screen = show("... .R. ..B")
    screen.tap("b2")
    cells = [option.target for option in screen.view.state(Choices).options]
    assert len(cells) == 7
    for _ in range(12):
        screen.wait(0.05)
        assert [screen.pick(x + 0.5, y + 0.5) for x, y in cells] == cells


@pytest.mark.parametrize("size", [PHONE, (1280, 720), (400, 400)], ids=str)
@pytest.mark.parametrize(("columns", "rows"), [(8, 8), (26, 3), (26, 26)])
def test_the_whole_board_shows_between_the_score_and_the_buttons(show, size, columns, rows):
    screen = show(" ".join(["R".ljust(columns - 1, ".") + "B"] + ["." * columns] * (rows - 1)), size)
    top, bottom = screen.view.insets[0], screen.buttons()["restart"].y
    for x, y in [screen.pixel(x, y) for x in (0, columns) for y in (0, rows)]:
        assert 0 <= x <= size[0]
        assert 0 < top <= y <= bottom


def test_on_a_phone_tiles_and_buttons_are_big_enough_for_a_finger(show):
    screen = show()
    assert screen.pixel(1, 0)[0] - screen.pixel(0, 1)[0] >= 44
    restart = screen.buttons()["restart"]
    assert min(restart.width, restart.height) >= 44
    assert PHONE[1] * 0.85 < restart.y < PHONE[1] - restart.height


def test_the_reply_is_shown_after_the_players_move(show):
    screen = show()
    screen.tap("a8", "b7")
    screen.wait(0.05)
    screen.wait(0.2)
    assert screen.board().count("B") == 2
    assert screen.heard == ["select.wav", "clone.wav"]
    screen.await_reply()
    assert screen.simulation.state("pl")["hud"][2] == "Ruch Czerwonego"


def test_while_the_cpu_thinks_the_picture_moves_and_taps_do_nothing(thinking):
    before, clock = thinking.simulation.state("pl"), thinking.view.clock
    thinking.tap("b7", "c6", "h8", "g7")
    thinking.wait(0.1)
    assert thinking.simulation.state("pl") == before
    assert thinking.view.clock > clock


@pytest.mark.parametrize("button", ["restart", "undo"])
def test_restart_and_undo_stop_the_cpu_and_its_answer_is_never_played(thinking, button):
    thinking.press(button)
    thinking.wait(2)
    assert thinking.board() == thinking.start
    thinking.tap("a8")
    assert thinking.simulation.world.query(Selected)


def test_a_forced_pass_is_played_for_the_player_and_undo_goes_back_past_it(show):
    screen = show("R.--B.......", difficulty="easy", overrides={"blob.GridMove.jump": 1})
    screen.tap("a1", "b1")
    wait_for(lambda: screen.wait(0.2) or "Czerwony nie ma ruchu i pasuje" in screen.simulation.state("pl")["hud"])
    screen.press("undo")
    screen.wait(2)
    assert screen.board() == "R.--B......."


def test_a_clone_buds_once_and_not_again_at_the_next_tap(show):
    screen = show(players=2)
    screen.tap("a8", "b7")
    screen.wait(0.05)
    clone = screen.view.state(Hops).budding
    assert screen.view.stance.scale[screen.view.actors.row_of[clone], 2] < 0.7
    screen.wait(2)
    screen.tap("a1")
    screen.wait(0.05)
    assert screen.simulation.world.query(Selected)
    assert screen.view.stance.scale[screen.view.actors.row_of[clone], 2] > 0.9


def test_the_music_plays_until_the_end_and_restart_works_after_it(show):
    screen = show("R.B..")
    assert screen.session.music == "music.wav"
    screen.tap("a1", "b1")
    screen.wait(3)
    assert screen.session.music is None
    assert screen.heard == ["select.wav", "clone.wav", "infect.wav", "win.wav"]
    screen.press("restart")
    assert screen.board() == "R.B.."


def test_idle_blobs_breathe_out_of_step_and_a_selected_one_bounces(show):
    screen = show()
    first = screen.view.stance.scale[:, 1].copy()
    screen.wait(0.3)
    assert len(set(first)) == 4
    assert (screen.view.stance.scale[:, 1] != first).all()
    screen.tap("a8")
    screen.wait(0.05)
    assert np.count_nonzero(screen.view.stance.feet[:, 1] > 0.1) == 1


def test_green_tiles_alternate_under_a_blue_to_cyan_sky_and_legal_ones_glow_yellow(show, photograph):
    screen = show()
    screen.tap("a8")
    picture = photograph(screen)
    light, dark, clone, jump = (
        picture[round(y), round(x)] for x, y in [screen.pixel(x + 0.8, 4.5 if x > 2 else 1.8) for x in (4, 3, 1, 2)]
    )
    assert light.argmax() == dark.argmax() == 1
    assert light.sum() > dark.sum() + 60
    assert all(red > 200 and green > 180 and blue < 130 for red, green, blue in (clone, jump))
    top, bottom = picture[2, 2], picture[-2, 2]
    assert top[1] < 150 < 220 < min(top[2], bottom[1], bottom[2])


def test_blobs_have_their_colour_and_eyes_with_pupils(show, photograph):
    screen = show("R.. ... ..B", (600, 600))
    picture = photograph(screen)
    for at, channel in ((0.5, 0), (2.5, 2)):
        x, y = map(round, screen.pixel(at, at, 0.35))
        body = picture[y - 30 : y + 30, x - 35 : x + 35].reshape(-1, 3)
        assert np.median(body, axis=0).argmax() == channel
        assert (body.min(axis=1) > 225).sum() > 100
        assert (body.max(axis=1) < 50).sum() > 100


@pytest.mark.slow
def test_a_game_is_played_to_its_end_by_real_clicks_under_hidpi(display, show, tmp_path):
    rows = "R... .... ...B"
    display.set_dpi(192)
    level = write_level(tmp_path, rows)
    window = display.run("blob-wars", "--level", level, "--seed", 2, "--difficulty", "easy", "--lang", "pl")
    assert window.now().size[0] < window.now().size[1]
    screen, twin = show(rows, tuple(window.resize(390, 780).size)), blobs(rows, players=1, seed=2, difficulty="easy")
    screen.session.density = 2.0
    screen.view.insets = (0.0, 0.0)
    screen.wait(0)
    window.click(5, 390)  # lifts the card
    screen.session.density = 2  # as the window's, so that the two cameras agree
    screen.wait(0)
    while twin.moves():
        move = min(twin.moves(), key=len)
        if move != "0000":
            window.until(
                lambda frame: board(frame.state) == board(twin.state()) and "Ruch Czerwonego" in frame.state["hud"]
            )
            window.click(*screen.middle(origin_of(move, board(twin.state()).split())))
            window.click(*screen.middle(move[-2:]))
        twin.run(move)
    end = window.until(lambda frame: "play_again" in frame.buttons).state
    assert (board(end), end["outcome"]) == (board(twin.state()), twin.state()["outcome"])
    window.click_button("restart")
    window.until(lambda frame: board(frame.state) == rows)
    assert (window.close(), window.stderr) == (0, "")


def origin_of(move, rows):
    """The square of a red blob that can make the move."""
    x, y = read_squares(move, len(rows))[0]
    reds = [(column, row) for row, line in enumerate(rows) for column, char in enumerate(line) if char == "R"]
    return square_name(min(reds, key=lambda red: max(abs(red[0] - x), abs(red[1] - y))), len(rows))
