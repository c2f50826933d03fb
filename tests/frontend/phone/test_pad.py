"""The touch pad in Chromium: on a page of its own, as any page may use it, and then in served games."""

import itertools
from importlib.resources import files

import pytest

from ecs_games.frontend.pages import one_page
from ecs_games.frontend.pages.pad import design_pad
from ecs_games.runtime.loaded_game import LoadedGame
from tests.frontend.phone.rig import ROTATED, UPRIGHT, Phone, chromium
from tests.machine import ROOT, wait_for

PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<style>%s</style><main><canvas></canvas></main><script>%s
const heard = [], note = (name) => (...values) => heard.push([name, ...values]);
const on = Object.fromEntries(["key", "point", "drag", "menu", "layout"].map((name) => [name, note(name)]));
const pad = new TouchPad(document.querySelector("main"), document.querySelector("canvas"), on);</script>"""
BOXES = """[...document.querySelectorAll("#arrows, #menu, #buttons button, canvas")]
    .map((part) => part.getBoundingClientRect()).map(({left, top, right, bottom}) => [left, top, right, bottom])"""
ARROWS = {"up": "UP", "down": "DOWN", "left": "LEFT", "right": "RIGHT"}
GAMES = sorted(path.parent for path in (ROOT / "content").rglob("game.yaml"))
TALK = """
map: ["...........", ".....P.....", "###########"]
rules: [{when: {pressed: left}, do: {talk: Hello}}]
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True) as context:
        page, folder = context.new_page(), files("ecs_games.frontend.pages")
        page.set_content(PAGE % tuple((folder / name).read_text("utf-8") for name in ("pad.css", "pad.js")))
        yield page


def show(page, count):
    buttons = [{"label": f"Spell {number}", "key": f"NUM_{number}"} for number in range(count)]
    page.evaluate("(description) => pad.show(description)", {"arrows": ARROWS, "buttons": buttons, "menu": "Menu"})


def are_apart(one, other):
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) >= 0


def test_the_served_page_is_one_file_with_one_script_and_one_style():
    page = one_page("phone/page.html")
    assert page.count("<script") == page.count("<style") == 1 and "stylesheet" not in page
    assert page.index("#arrows {") < page.index("<main>") < page.index("class TouchPad") < page.index("new TouchPad")


def test_a_pair_of_buttons_for_left_and_right_lies_that_way_round():
    controls = {"jump": ("SPACE",), "dig_left": ("Z",), "dig_right": ("X",), "run": ("R",)}
    from_the_right = [button.label for button in design_pad(controls, (), lambda text: text).buttons]
    assert from_the_right == ["Jump", "Dig right", "Dig left", "Run"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_action_of_a_shipped_game_is_on_the_pad_under_a_key_that_does_nothing_else(game):
    settings = LoadedGame(game).base.settings
    on_hud = {line.button for line in settings.hud}
    pad = design_pad(settings.controls, on_hud, lambda text: text)
    keys = [*pad.arrows.values(), *(button.key for button in pad.buttons)]
    pressed = [action for key in keys for action, bound in settings.controls.items() if key in bound]
    wanted = {action for action in settings.controls if not action.startswith(("p2.", "turn", "look", "tap"))}
    assert sorted(pressed) == sorted(wanted - on_hud)


@pytest.mark.slow
def test_any_number_of_buttons_fits_at_a_fingers_size_and_clear_of_the_picture(page):
    for (width, height), count in itertools.product([(390, 664), (360, 640), (664, 390), (844, 340)], (0, 2, 3, 6, 12)):
        page.set_viewport_size({"width": width, "height": height})
        show(page, count)
        picture, *controls = page.evaluate(BOXES)
        covered = page.evaluate("heard.findLast(([name]) => name === 'layout')[1].covered")
        picture[3] -= covered * height + 0.01
        controls = [box for box in controls if box[2] > box[0]]
        assert len(controls) == count + 2 and covered < 0.5 and picture[2] - picture[0] >= 360
        assert all(itertools.starmap(are_apart, itertools.combinations([picture, *controls], 2))), (width, count)
        for left, top, right, bottom in controls:
            assert 0 <= left <= right - 44 <= width - 44 and 0 <= top <= bottom - 44 <= height - 44


@pytest.mark.slow
def test_a_long_word_shrinks_to_stay_whole_on_its_button(page):
    page.evaluate("pad.show({buttons: [{label: 'Go', key: 'A'}, {label: 'Rozmowa', key: 'B'}]})")
    fits = "(button) => button.scrollWidth <= button.clientWidth && !button.style.overflowWrap"
    assert page.evaluate(f"[...document.querySelectorAll('#buttons button')].map({fits})") == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize("viewport", [UPRIGHT, ROTATED], ids=["upright", "sideways"])
def test_a_resting_pad_lets_its_keys_go_and_leaves_touches_to_the_picture(page, viewport):
    page.set_viewport_size(viewport)
    show(page, 1)
    box = page.locator("#buttons button").bounding_box()
    spot = (box["x"] + 30, box["y"] + 30)
    page.touchscreen.tap(*spot)
    page.evaluate("pad.hold('a finger', ['LEFT']); pad.setActive(false)")
    page.touchscreen.tap(*spot)
    heard = [entry[1:3] if entry[0] == "key" else entry[1] for entry in page.evaluate("heard") if entry[0] != "layout"]
    assert heard == [["NUM_0", True], ["NUM_0", False], ["LEFT", True], ["LEFT", False], "tap"]


@pytest.mark.slow
def test_the_pad_gives_way_to_a_dialogue_and_comes_back(browser, serve, game):
    (game / "levels/first.yaml").write_text(TALK)
    with Phone(browser, serve(game)) as phone:

        def touch_left_until(state):
            def has_come():
                phone.page.touchscreen.tap(*left)
                phone.page.wait_for_timeout(300)
                return phone.page.locator("#arrows").is_visible() == (state == "visible")

            wait_for(has_come)

        left = phone.place("#arrows", x=0.15)
        touch_left_until("hidden")
        assert not phone.until().paused
        touch_left_until("visible")


@pytest.mark.slow
def test_the_hint_says_drag_and_stays_until_a_drag(browser, serve):
    with Phone(browser, serve("maze", "--level", "tutorial")) as phone:
        hint = phone.page.locator("#hint")
        phone.page.touchscreen.tap(100, 300)
        phone.until_page("game.looking")
        assert hint.is_visible() and hint.text_content() == "Drag to look around"
        assert phone.page.evaluate("document.getAnimations().length") == 0
        phone.touch((100, 300))
        phone.touch((200, 300), moved=True)
        hint.wait_for(state="hidden")


@pytest.mark.slow
def test_a_browser_keeps_its_name_and_replaces_a_damaged_one(browser, serve, game):
    with Phone(browser, serve(game)) as phone:
        names = []
        for script in ("", "", "localStorage.browser = 'junk'"):
            phone.page.evaluate(script or "0")
            phone.page.reload()
            phone.wait_for_picture()
            names.append(phone.page.evaluate("BROWSER"))
        assert names[0] == names[1] != names[2]
