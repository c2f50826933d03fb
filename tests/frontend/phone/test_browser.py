"""The page in Chromium, as a 390 by 844 touch phone."""

import contextlib

import pytest

from tests.frontend.phone.rig import UPRIGHT, Phone, Served, chromium

pytestmark = pytest.mark.slow

LISTEN = """
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...all) {
        played.push(this.loop ? "music" : "effect");
        start.apply(this, all);
    };
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def blobs(browser, opengl, tmp_path_factory):
    with Served(tmp_path_factory.mktemp("blobs"), "blob-wars", "--difficulty", "easy") as served:
        yield served


@pytest.fixture
def phone(browser):
    with contextlib.ExitStack() as stack:
        phones = []

        def pick_up(served, **options):
            phones.append(stack.enter_context(Phone(browser, served, **options)))
            return phones[-1]

        yield pick_up
        assert [error for each in phones for error in each.errors] == []


def pieces(seen):
    return [(e["template"], e["Position"]) for e in seen.state["entities"] if e["template"].endswith("_blob")]


def clone_and_await_the_reply(phone):
    phone.lift_the_card().tap("a8", "b7")
    return phone.until(lambda seen: seen.count("red_blob") == 3 and seen.moves)


def test_blob_wars_is_played_to_its_end_by_touch(phone, serve, tmp_path):
    (tmp_path / "short.txt").write_text("R..-\n---B\n")
    player = phone(serve("blob-wars", "--level", tmp_path / "short.txt"))
    player.lift_the_card().tap("a2", "c2")
    assert player.until(lambda seen: seen.state["outcome"]).state["outcome"] == "win"
    player.tap("play_again")
    player.until(lambda seen: not seen.state["outcome"] and seen.count("blue_blob") == 1)


def test_a_touch_acts_before_it_ends_and_starts_the_sound(phone, blobs):
    player = phone(blobs, script=LISTEN, device_scale_factor=3)
    assert player.page.evaluate("[canvas.width, canvas.height]") == [780, 1688]
    player.until_page("[...sound.files.values()].every((file) => file.buffer)")
    assert player.page.evaluate("played") == []

    x, y = player.spot("b7")
    yellow = f"""(([r, g, b]) => r > 230 && g > 130 && b < 130)(
        brush.getImageData({x / 390} * canvas.width, {y / 844} * canvas.height, 1, 1).data)"""
    assert not player.page.evaluate(yellow)
    player.lift_the_card().touch(player.spot("a8"))
    player.until_page(yellow)
    player.touch()
    player.tap("b7")
    player.until_page("played.includes('music') && played.includes('effect')")
    assert all(request.startswith(blobs.address) for request in player.requests)


def test_a_reload_gets_the_game_back_paused_and_restart_begins_it_again(phone, blobs):
    player = phone(blobs)
    first = player.until()
    before, games = clone_and_await_the_reply(player), blobs.games
    player.page.reload()
    player.wait_for_picture()
    assert pieces(player.until(lambda seen: seen.paused)) == pieces(before)
    assert blobs.games == games
    player.tap("resume")
    player.until(lambda seen: not seen.paused)
    player.tap("restart")
    player.until(lambda seen: pieces(seen) == pieces(first))


def test_two_browsers_have_a_game_a_seed_and_a_language_each_and_one_may_quit(phone, blobs):
    english, polish = phone(blobs), phone(blobs, locale="pl-PL")
    assert "Red's score: 3" in clone_and_await_the_reply(english).state["hud"]
    assert "Wynik Czerwonego: 2" in polish.until().state["hud"]
    assert polish.page.title().startswith("Wojna Galaretek")
    assert english.until().state["seed"] != polish.until().state["seed"]

    english.tap("menu", "quit")
    english.page.wait_for_selector("text=Thanks for playing")
    clone_and_await_the_reply(polish)
    english.page.tap("#again")
    assert blobs.until(polish.game + 1).count("red_blob") == 2


def test_the_page_fills_the_screen_follows_rotation_and_neither_scrolls_nor_zooms(phone, blobs):
    player = phone(blobs)
    assert player.page.locator("canvas").bounding_box() == {"x": 0, "y": 0, **UPRIGHT}
    assert player.page.locator("#pad").is_hidden() and player.page.locator("#menu").is_hidden()
    player.touch((190, 200), (200, 210))
    player.touch((60, 100), (330, 700), moved=True)
    player.touch()
    assert player.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    player.rotate()
    player.until(lambda seen: seen.size == [844, 390])
    clone_and_await_the_reply(player)


def test_a_desktop_browser_plays_by_click_and_key(phone, blobs):
    player = phone(blobs, is_mobile=False, has_touch=False).lift_the_card()
    for tile in ("a8", "b7"):
        player.page.mouse.click(*player.spot(tile))
    player.until(lambda seen: seen.count("red_blob") == 3)
    # The key at the U's place, which a Dvorak keyboard labels G.
    player.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'g', code: 'KeyU'}))")
    player.page.evaluate("dispatchEvent(new KeyboardEvent('keyup', {key: 'g', code: 'KeyU'}))")
    player.until(lambda seen: seen.count("red_blob") == 2)
    player.page.keyboard.press("Escape")
    player.until(lambda seen: seen.paused)


def test_ladders_is_moved_by_the_pad_and_pauses_while_the_phone_sleeps(phone, serve, tmp_path):
    level = tmp_path / "floor.yaml"
    level.write_text(f'map: ["{"." * 30}", "{"#" * 30}"]\nentities: [{{template: player, at: [15, 0]}}]\n')
    player = phone(serve("ladders", "--level", level))
    start = player.until(lambda seen: seen.reserved > 100).player["Position"]["x"]
    player.touch(player.place("#arrows", x=0.85), player.place("text=Fire"))
    player.until(lambda seen: seen.player["Position"]["x"] > start + 0.5 and seen.count("bullet"))
    player.touch(player.place("#arrows", x=0.15), player.place("text=Fire"), moved=True)
    player.until(lambda seen: seen.player["Position"]["x"] < start)
    player.touch()

    hide = "Object.defineProperty(document, 'hidden', {value: %s, configurable: true});"
    for hidden in ("true", "false"):
        player.page.evaluate(hide % hidden + "document.dispatchEvent(new Event('visibilitychange'))")
    player.until(lambda seen: seen.paused)
    player.tap("resume")
    player.page.tap("#menu")
    player.until_page("game.paused")


def test_a_drag_looks_around_in_first_person(phone, serve):
    player = phone(serve("maze", "--seed", 3))
    before = player.until().player["Heading"]["degrees"]
    player.until_page("game.looking")
    player.touch((100, 300))
    player.touch((200, 260), moved=True)
    turned = player.until(lambda seen: seen.player["Heading"]["degrees"] != before).player
    assert (turned["Heading"]["degrees"] - before) % 360 == pytest.approx(30, abs=0.1)
    assert turned["Look"]["pitch"] > 0


def test_markup_in_content_reaches_the_page_as_text(phone, serve, game):
    markup = "</title><img src=x onerror=alert(1)>"
    settings = (game / "game.yaml").read_text().replace("title: Corridor", f'title: "{markup}"')
    (game / "game.yaml").write_text(settings.replace("  p2.left: A", "  fire: SPACE\n  p2.left: A"))
    (game / "text").mkdir()
    (game / "text/en.yaml").write_text(f'action_fire: "{markup}"\n')
    page = phone(serve(game)).page
    assert page.title() == page.text_content("#buttons button") == markup
    assert page.locator("img").count() == 0
