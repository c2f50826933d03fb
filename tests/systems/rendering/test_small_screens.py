"""The camera and the HUD on a phone: room for a finger, nothing tiny, and nothing over anything else."""

import itertools
import math

import pytest

from ecs_games.components import Counters, Notice
from ecs_games.components.exploring import Explorer
from ecs_games.components.terrain import TileMap
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.hud import hud_lines
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.scene import Scene
from ecs_games.testing import make_play

UPRIGHT, SHORT, SIDEWAYS, SHORT_SIDEWAYS = PHONES = [(390, 844), (390, 664), (844, 390), (664, 390)]
SLOW = pytest.mark.slow
CROWDED = ["RBRBRBRB", "B.B.R.R."] * 4
EMPTY = ["R......B", *["........"] * 6, "B......R"]


class Phone:
    """Its sizes are in CSS pixels."""

    def __init__(self, world, size=UPRIGHT, density=1, lang="en"):
        self.world, self.scene, self.density, self.lang = world, Scene(world), density, lang
        self.size, self.view = (size[0] * density, size[1] * density), self.scene.view
        self.view.density = density
        self.boxes()

    def items(self):
        return lay_out_hud(self.scene, self.lang, self.size)

    def boxes(self, only=lambda item: True):
        """Left, top, right and bottom."""
        corners = [(it.x, it.y, it.x + it.width, it.y + it.height) for it in self.items() if only(it)]
        return [tuple(side / self.density for side in box) for box in corners]

    def pixel(self, x, y, height=0):
        return self.view.lens.project(self.view.space.to_scene((x, y, height)))

    def tile_width(self):
        return math.dist(self.pixel(0, 0), self.pixel(1, 0)) / self.density

    def picks_around(self, column, row, radius=19.95):
        x, y = self.pixel(column + 0.5, row + 0.5)
        reach, turns = radius * self.density, [math.tau * step / 12 + 0.1 for step in range(12)]
        return {pick_tile(self.world, self.view, x + reach * math.cos(a), y + reach * math.sin(a)) for a in turns}


def board(rows, rest=""):
    return make_play(f"map: {rows}\n{rest}", game="blob-wars", players=2)


def shipped(game, level=None):
    return LoadedGame(game).start(Choice(level, seed=1)).world


def distance(one, other):
    """Between two boxes. It is negative if they overlap."""
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


def least_distance(boxes):
    return min(itertools.starmap(distance, itertools.combinations(boxes, 2)))


@pytest.mark.parametrize(("size", "density"), [(UPRIGHT, 2), *(pytest.param(size, 1, marks=SLOW) for size in PHONES)])
def test_a_fingertip_fits_in_every_tile_even_behind_a_blob(size, density):
    phone = Phone(board(CROWDED).world, size, density, "pl")
    for cell in itertools.product(range(8), repeat=2):
        assert phone.picks_around(*cell) == {cell}


def test_a_bouncing_blob_takes_no_touch_from_its_neighbours():
    play = board(["R......B", "........", "...R....", *EMPTY[3:]])
    phone = Phone(play.world)
    play.run("tap:d6")
    phone.scene.take_tick()
    for _ in range(8):
        phone.scene.advance(0.06)
        assert [phone.picks_around(column, 1) for column in (2, 3, 4)] == [{(2, 1)}, {(3, 1)}, {(4, 1)}]


def test_the_head_of_a_tall_piece_still_picks_it():
    rest = "templates: {red_blob: {Appearance: {model: null, shape: sphere, size: [0.6, 4, 0.6]}}}"
    phone = Phone(board(["R......B", "........", "...R....", *EMPTY[3:]], rest).world)
    head = phone.pixel(3.5, 2.5, 2.6)
    assert math.dist(head, phone.pixel(3.5, 1.5)) < 20
    assert pick_tile(phone.world, phone.view, *head) == (3, 2)


@pytest.mark.parametrize(
    ("rows", "size"), [(EMPTY, (540, 960)), (EMPTY, (1280, 720)), (["R...", "....", "...B"], UPRIGHT)]
)
def test_the_diamond_stays_wherever_it_has_the_room(rows, size):
    assert Phone(board(rows).world, size).view.angles == (45, 50)


def test_the_camera_turns_only_as_far_as_needed_and_still_shows_the_sides():
    phones = [Phone(board(EMPTY).world, (width, 844)) for width in (500, 450, 390)]
    yaws, pitches = zip(*(phone.view.angles for phone in phones), strict=True)
    assert 45 > yaws[0] > yaws[1] > yaws[2] > 0 and 50 < pitches[0] < pitches[1] < pitches[2] < 72
    assert all(40 <= phone.view.lens.room_in_a_tile() < 40.5 for phone in phones)


def test_a_board_too_large_for_fingers_keeps_its_angles_and_so_does_a_game_with_no_taps():
    assert Phone(board(["R" + "." * 24 + "B"] * 26).world).view.angles == (45, 50)
    assert Phone(shipped("crates")).view.angles == (28, 52)


def test_the_camera_follows_a_hero_who_would_be_tiny():
    world = shipped("coins", "vault")
    assert Phone(world, density=2).tile_width() > 27
    assert Phone(world, (1280, 720)).view.focus == Phone(world, (780, 1688)).view.focus == (0, 0, 23, 13)


def test_sideways_it_follows_too_but_a_thumbnail_shows_all():
    world = shipped("ladders", "treasure")
    assert Phone(world, (424, 390), 2).tile_width() > 27
    assert Phone(world, (320, 240)).view.focus == (0, 0, 28, 15)


@pytest.mark.parametrize("size", [UPRIGHT, (424, 390)], ids=str)
@pytest.mark.parametrize("game", ["bricks", "invaders"])
def test_a_field_that_must_be_seen_whole_is(game, size):
    world = shipped(f"starters/{game}")
    grid = world.resource(TileMap).grid
    assert Phone(world, size).view.focus == (0, 0, grid.width, grid.height)


@pytest.mark.parametrize("rows", [22, 60])
def test_under_a_flat_camera_the_pad_never_covers_a_hero_at_the_maps_foot(rows):
    lines = ["o" * 12, *["." * 12] * (rows - 2), "P" + "." * 11]
    scene = Scene(make_play(f"map: {lines}\ncamera: {{flat: true, pixels: 16, tiles: [20, 13]}}", game="coins").world)
    lay_out_hud(scene, "en", UPRIGHT, reserved=176)
    assert scene.view.lens.project(scene.view.space.to_scene((0, rows, 0)))[1] == pytest.approx(844 - 176)


@pytest.mark.parametrize("share", [0.75, 0.5])
def test_a_smaller_copy_of_a_flat_picture_has_the_same_zoom(share):
    lines = ["oP" + "." * 38] * 30
    phone = Phone(make_play(f"map: {lines}\ncamera: {{flat: true, pixels: 16}}", game="coins").world, (424, 390), 2)
    assert phone.view.lens.grid.across == 48
    phone.scene.aim((round(848 * share), round(780 * share)))
    assert phone.view.lens.grid.across == 48 * share


def test_no_sky_shows_under_the_ground_of_a_flat_side_view(renderer):
    rest = "camera: {flat: true, pixels: 16}\nscenery: {sky: [red], backdrop: null}"
    scene = Scene(make_play(f"map: ['....', '####']\n{rest}", game="ladders", players=0).world)
    lay_out_hud(scene, "en", (128, 256), reserved=60)
    picture = renderer.picture(scene, [], (128, 256))
    assert picture.getpixel((64, 10))[0] > 200 and max(picture.getpixel((64, 230))) < 60


def test_a_game_may_keep_its_whole_map_in_sight():
    rows = ["#" * 30, "#P" + "." * 27 + "#", "#" * 30]
    world = make_play(f"map: {rows}\ncamera: {{closes_in: false}}", game="coins").world
    assert Phone(world).view.focus == (0, 0, 30, 3)


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize("size", PHONES, ids=str)
def test_buttons_are_large_and_well_apart(size, density):
    buttons = Phone(board(EMPTY).world, size, density).boxes(lambda item: item.command)
    assert len(buttons) == 3 and least_distance(buttons) >= 19
    assert all(right - left >= 44 and bottom - top >= 44 for left, top, right, bottom in buttons)


@pytest.mark.parametrize("size", PHONES, ids=str)
def test_lines_at_every_place_keep_clear_of_one_another(size):
    places = ("top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right")
    hud = [{"text": "A line that is more than half a phone wide"[: 30 + 6 * (len(at) % 3)], "at": at} for at in places]
    world = make_play(f"map: [oP.]\nhud: {hud}", game="coins").world
    world.resource(Notice).text = "And a message too"
    boxes = Phone(world, size).boxes()
    assert len(boxes) == 9 and least_distance(boxes) >= 0
    assert all(left >= 0 <= top and right <= size[0] and bottom <= size[1] for left, top, right, bottom in boxes)


@pytest.mark.parametrize("size", PHONES, ids=str)
def test_scores_stay_put_as_they_gain_digits(size):
    hud = "[{text: 'The red score: {red}', size: 1.15}, {text: 'Blue score: {blue}', size: 1.15}]"
    world = make_play(f"map: [oP.]\ncounters: {{red: 2, blue: 2}}\nown_hud: true\nhud: {hud}", game="coins").world
    phone = Phone(world, size)
    before = phone.boxes()
    world.resource(Counters).values.update(red=11, blue=47)
    assert phone.boxes() == before
    world.resource(Counters).values.update(red=111, blue=470)
    assert [box[1] for box in phone.boxes()] == [box[1] for box in before]


def test_a_level_adds_to_the_hud_or_replaces_it():
    def texts(rest):
        world = make_play(f"map: [oP.]\nhud: [{{text: Mine}}]\n{rest}", game="coins").world
        return [line.text.split()[0] for line in hud_lines(world, "en")]

    assert texts("") == texts("own_hud: false") == ["Score:", "Mine"]
    assert texts("own_hud: true") == ["Mine"]


def test_frags_show_only_where_they_decide():
    race = make_play("map: ['....', '####']\nentities: [{template: player}, {template: common/flag}]", game="ladders")
    worlds = (shipped("ladders"), shipped("ladders", "treasure"), race.world)
    assert [any("frags" in line.text for line in hud_lines(world, "en")) for world in worlds] == [True, False, False]


def test_a_message_keeps_clear_of_the_minimap():
    rest = "own_hud: true\nhud: [{minimap: p1, at: bottom_right}]"
    phone = Phone(make_play(f"map: ['###', '#P#', '###']\n{rest}", game="maze").world)
    phone.world.resource(Notice).text = "You need the red key (triangle)"
    large = phone.boxes(lambda item: item.width > 100)
    assert len(large) == 2 and least_distance(large) >= 0


def test_the_minimap_shows_a_little_at_a_large_scale_and_keeps_its_size_as_more_is_seen():
    phone = Phone(shipped("maze"))
    ((_, explorer),) = phone.world.query(Explorer)

    def minimap(side):
        explorer.seen = ((1 << side) - 1,) * side + (0,) * (41 - side)
        bitmap = next(item for item in phone.items() if item.width == item.height > 100).bitmap
        drawn = sum(alpha > 200 for alpha in bitmap.pixels[3::4])
        return bitmap.size, math.sqrt(drawn) / side

    (small, tile_at_first), (large, tile_at_last) = minimap(5), minimap(41)
    assert small == large and tile_at_first >= 10 and tile_at_last == pytest.approx(large[0] / 41)


@pytest.mark.parametrize(("players", "sound"), [(1, "lose.wav"), (2, "win.wav")])
def test_blue_wins_to_a_fanfare_if_a_person_plays_it(players, sound):
    events = make_play("map: [R.-BBB]", game="blob-wars", players=players).run("b1")
    assert {event["name"] for event in events if event["type"] == "sound"} == {"clone.wav", sound}
