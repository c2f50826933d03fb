import numpy as np
import pytest

from ecs_games.components import Health
from ecs_games.errors import ContentError
from ecs_games.systems.rendering.overlay import lay_out_hud
from tests.systems.rendering.art import SIDE, cell

SIZE = (640, 240)
ZOOM, GAP = 2, 1


def hud(art, line, rest=""):
    return art("@oo ###", f"hud: [{{at: top_left, {line}}}]\n{rest}")


def ink(show, size=SIZE):
    pixels = lay_out_hud(show.scene, "en", size)[0].bitmap.array()
    rows, columns = np.nonzero(pixels[..., 3])
    return pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def halves(show):
    """The cell that each half of each icon shows."""
    pixels = ink(show)[0, :, 0]
    return [pixels[x + half] // 10 - 1 for x in range(0, len(pixels), SIDE * ZOOM + GAP) for half in (0, SIDE)]


@pytest.mark.parametrize(
    ("icon", "number"),
    [
        ("thing", 5),
        ("{image: thing, cell: 0}", 0),
        ("{image: sheet.png, frame: 8, cell: 9}", 9),
        ("{image: spaced.png, frame: 8, cell: 9, margin: 2, spacing: 1}", 9),
    ],
)
@pytest.mark.parametrize(("size", "zoom"), [(SIZE, 2), ((1280, 720), 4), ((390, 844), 4), ((1000, 500), 3)])
def test_an_icon_is_its_cell_at_a_whole_multiple(art, icon, number, size, zoom):
    assert np.array_equal(ink(hud(art, f"icon: {icon}"), size)[..., :3], cell(number).repeat(zoom, 0).repeat(zoom, 1))


def test_an_animated_template_shows_its_first_idle_cell(art):
    assert halves(hud(art, "icon: thing", "templates: {thing: {Appearance: {animations: {idle: [8, 9]}}}}")) == [8, 8]


def test_a_large_image_is_shrunk_in_proportion(art):
    assert ink(hud(art, "icon: sheet.png"), (640, 150)).shape == (10, 15, 4)


@pytest.mark.parametrize(
    ("rest", "shown", "said"),
    [
        ("count: 2", [5, 5, 5, 5], "thing 2"),
        ("count: count(thing) - 1, total: 2, empty: wall", [5, 5, 7, 7], "thing 1/2"),
        ("count: 1.1, total: 2, empty: wall", [5, 5, 5, 7], "thing 1.5/2"),
        ("count: 0.5, total: 2, empty: wall, half: hero", [0, 0, 7, 7], "thing 0.5/2"),
        ("count: 2, total: 1", [5, 5, 5, 5], "thing 2/1"),
        ("count: -3, total: 1, empty: wall", [7, 7], "thing 0/1"),
        ("count: p1.Health.points, total: 1, empty: wall", [7, 7], "thing 0/1"),
    ],
)
def test_a_row_shows_its_count(art, rest, shown, said):
    show = hud(art, f"icon: thing, {rest}")
    assert (halves(show), show.play.state()["hud"]) == (shown, [said])


def test_a_row_of_none_shows_nothing(art):
    assert not lay_out_hud(hud(art, "icon: thing, count: 0").scene, "en", SIZE)[0].bitmap.array()[..., 3].any()


def test_an_empty_icon_is_by_default_a_shadow(art):
    pixels = ink(hud(art, "icon: thing, count: 1, total: 2"))
    assert (pixels[:, -SIDE * ZOOM :, :3] < pixels[:, : SIDE * ZOOM, :3] / 3).all()


def test_a_long_row_wraps_within_its_half_and_a_huge_one_is_a_number(art):
    assert ink(hud(art, "icon: thing, count: 40")).shape[:2] == (3 * 17 - 1, 18 * 17 - 1)
    huge = hud(art, "icon: thing, count: 1000000000, text: left")
    assert huge.play.state()["hud"] == ["thing 1000000000 left"]
    assert len(ink(huge)) < 30 and huge.view.lines[0].text == "1000000000 left"


def test_each_entity_has_its_own_row_which_follows_it_and_is_painted_once(art):
    show = hud(art, "icon: thing, each: thing, count: self.Health.points", "templates: {thing: {Health: {max: 3}}}")
    before = [item.bitmap for item in lay_out_hud(show.scene, "en", SIZE)]
    show.world.query(Health)[1][1].points = 1
    after = [item.bitmap for item in lay_out_hud(show.scene, "en", SIZE)]
    assert show.play.state()["hud"] == ["thing 3", "thing 1"]
    assert after[0] is before[0] and before[1].width - after[1].width == 2 * (SIDE * ZOOM + GAP)


@pytest.mark.parametrize(("color", "edge"), [((255, 0, 0), (20, 26, 48)), ((0, 0, 0), (255, 255, 255))])
def test_text_with_no_plate_has_its_colour_and_an_outline_that_stands_out(art, color, edge):
    pixels = ink(hud(art, f"text: I I, plate: false, size: 4, color: '#{bytes(color).hex()}'"))
    middle = pixels[len(pixels) // 2].tolist()
    assert middle[len(middle) // 2][3] == 0
    assert middle.index([*edge, 255]) < middle.index([*color, 255])


def test_an_icon_stands_before_the_text_on_its_plate(art):
    plain, with_icon = (ink(hud(art, f"text: Gold{rest}")) for rest in ("", ", icon: thing"))
    _, columns = np.nonzero((with_icon == (*cell(5)[0, 0], 255)).all(axis=-1))
    assert with_icon.shape[1] - plain.shape[1] == SIDE * ZOOM + 3 and columns.min() == 6


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("icon: air", '"air" has no image, so it cannot be an icon'),
        ("icon: thng", 'there is no template "thng"'),
        ("icon: gone.png", 'there is no image "gone.png"'),
        ("icon: {image: thing, cell: 24}", 'cell 24, which "sheet.png" does not have'),
        ("icon: {image: sheet.png, cell: 2}", '"cell" needs a "frame"'),
        ("count: 3", 'with "count" needs "icon"'),
        ("icon: thing, total: 3", 'with "total" needs "count"'),
        ("icon: thing, count: 3, empty: wall", 'with "empty" needs "total"'),
        ("icon: thing, count: lives", '"lives"'),
        ("icon: thing, inventory: p1", "cannot share a HUD line"),
    ],
)
def test_a_mistake_is_named(art, line, message):
    with pytest.raises(ContentError, match=message):
        hud(art, line)
