"""The rules of Ladders, by their numbers. `ladders(map, *tiles)` puts a player on each tile."""

from importlib.resources import files

import pytest
import yaml

from ecs_games.components import Bullet, Footing, Health, Hitbox, Invulnerable, Position, Score, Velocity
from ecs_games.systems.hud import hud_lines
from tests.helpers import ladders, of_type, place, shipped
from tests.slow import slow_after

P1, P2 = 2, 3
EXAMPLE = """
    .........
    .#_#.....
    ..H.##...
    ..H...H..
    .#X#..H..
    ..H...H..
    ##U###U##
"""
CORRIDOR = "......... #########"
CLIFF = ".. #. #. ##"
BOTH_WAYS = pytest.mark.parametrize(("key", "sign"), [("left", -1), ("right", 1)])


def after(play, script="", body=P1):
    play.run(script)
    return *place(play.world, body), play.world.get(body, Footing).state


def ticks_of(events, name):
    return [event["tick"] for event in of_type(events, name)]


def test_1_the_six_tiles_are_terrain():
    state = ladders(".#H_UX", (0, 0)).state()
    assert state["map"] == [".#H_UX"]
    assert [entity["template"] for entity in state["entities"]] == ["player"]


def test_2_a_position_is_the_centre_of_a_hitbox_of_one_tile():
    [player] = ladders(EXAMPLE, (3, 5)).state()["entities"]
    assert player["Position"] == {"x": 3.5, "y": 5.5, "z": 0}
    assert player["Hitbox"]["size"][:2] == [1, 1]


@pytest.mark.parametrize("tile", "#_UX")
def test_3_a_body_stands_on_top_of_a_floor_tile(tile):
    assert after(ladders(f". {tile} H H", (0, 0)), "wait*60") == (0.5, 0.5, "ground")


@pytest.mark.parametrize(
    ("overrides", "walked", "climbed", "pull"),
    [({}, 4, 3, 25), ({"player.Walk.speed": 6, "player.Climb.speed": 1, "player.Gravity.acceleration": 5}, 6, 1, 5)],
)
def test_4_content_sets_the_constants(overrides, walked, climbed, pull):
    assert after(ladders(CORRIDOR, (0, 0), overrides=overrides), "right*60")[0] == 0.5 + walked
    assert after(ladders(EXAMPLE, (2, 5), overrides=overrides), "up*60")[1] == 5.5 - climbed
    play = ladders(EXAMPLE, (8, 0), overrides=overrides)
    play.run("wait*12")
    assert play.world.get(P1, Velocity).y == pytest.approx(pull / 5)


def test_4_a_speed_of_0_goes_nowhere():
    play = ladders(EXAMPLE, (2, 5), overrides={"player.Walk.speed": 0, "player.Climb.speed": 0})
    assert after(play, "up*9 left*9 down*9 right*9") == (2.5, 5.5, "ground")


@pytest.mark.parametrize(
    ("tile", "state", "stays"), [((0, 5), "ground", True), ((6, 3), "ladder", True), ((8, 0), "air", False)]
)
def test_5_footing_is_right_from_tick_0_and_only_air_falls(tile, state, stays):
    play = ladders(EXAMPLE, tile)
    start = after(play)
    assert start[2] == state
    assert (after(play, "wait*10") == start) == stays


@BOTH_WAYS
def test_6_walking_has_no_inertia(key, sign):
    play = ladders(CORRIDOR, (4, 0))
    for script, speed in [(key, 4 * sign), ("wait", 0)]:
        play.run(script)
        assert play.world.get(P1, Velocity).x == speed


def test_6_there_is_no_jump():
    assert after(ladders(EXAMPLE, (4, 5)), "up*5") == (4.5, 5.5, "ground")


@BOTH_WAYS
def test_6_there_is_no_steering_in_the_air(key, sign):
    assert after(ladders("... ... ... ...", (1, 0)), f"{key}*15")[::2] == (1.5, "air")


def test_6_opposite_keys_cancel():
    assert after(ladders(EXAMPLE, (2, 3)), "left+right+up+down*9") == (2.5, 3.5, "ground")
    assert after(ladders(EXAMPLE, (2, 3)), "up+down+right*15") == (3.5, 3.5, "ground")
    assert after(ladders(EXAMPLE, (2, 3)), "up*2 left+right*9") == (2.5, 3.4, "ladder")


def test_6_only_a_legal_vertical_move_wins_over_a_horizontal_one():
    assert after(ladders(EXAMPLE, (2, 5)), "up+right*100") == (2.5, 0.5, "ground")
    assert after(ladders(EXAMPLE, (2, 5)), "down+right*15") == (3.5, 5.5, "ground")


@pytest.mark.parametrize("key", ["left", "right", "up", "down"])
@pytest.mark.parametrize(
    ("body", "feet", "allowed"),
    [
        (".", "#", "left right"),
        ("H", "#", "left right up"),
        ("H", "H", "up down"),
        ("H", "_", "left right down"),
        ("H", "U", "left right up"),
        ("H", "X", "left right up down"),
        (".", "U", "left right"),
        (".", "X", "left right down"),
        (".", "H", "down"),
    ],
)
def test_7_the_tile_under_the_feet_decides(body, feet, allowed, key):
    play = ladders(f"... .{body}. #{feet}# .H.", (1, 1))
    moved = {"left": (1.3, 1.5), "right": (1.7, 1.5), "up": (1.5, 1.35), "down": (1.5, 1.65)}
    assert after(play, f"{key}*3")[:2] == (moved[key] if key in allowed else (1.5, 1.5))


@pytest.mark.parametrize(("ticks", "climbs"), [(7, False), (8, True), (22, True), (23, False)])
def test_7_the_ladder_is_the_one_in_the_column_of_the_centre(ticks, climbs):
    assert (after(ladders(EXAMPLE, (1, 5)), f"right*{ticks} up")[2] == "ladder") == climbs


def test_7_a_floor_stops_the_head():
    assert after(ladders(". # H H U", (0, 3)), "up*99") == (0.5, 2.5, "ladder")


def test_8_walking_past_does_not_grab_a_ladder():
    play = ladders(EXAMPLE, (0, 5))
    assert {after(play, "right")[1:] for _ in range(120)} == {(5.5, "ground")}


@pytest.mark.parametrize(("row", "key", "y"), [(0, "down", 0.55), (3, "down", 3.55), (3, "up", 3.45), (5, "up", 5.45)])
def test_8_entering_a_ladder_centres_the_body(row, key, y):
    assert after(ladders(EXAMPLE, (2, row)), f"right*5 {key}") == (2.5, y, "ladder")


@pytest.mark.parametrize("speed", [0.7, 3, 1000])
@pytest.mark.parametrize("bottom", "U#")
def test_9_a_held_key_climbs_from_end_to_end_through_crossings(bottom, speed):
    play = ladders(f"H H _ X X H {bottom} H", (0, 1), overrides={"player.Climb.speed": speed})
    assert after(play, "down*360") == (0.5, 5.5, "ground")
    assert after(play, "up*360") == (0.5, 1.5, "ground")


@BOTH_WAYS
@pytest.mark.parametrize(("row", "climb"), [(0, "down"), (3, "down"), (3, "up"), (5, "up")])
def test_10_a_body_steps_off_within_three_tenths_of_a_surface(row, climb, key, sign):
    assert after(ladders(EXAMPLE, (2, row)), f"{climb}*6 {key}*15") == (2.5 + sign, row + 0.5, "ground")
    assert after(ladders(EXAMPLE, (2, row)), f"{climb}*7 {key}*15")[::2] == (2.5, "ladder")


@BOTH_WAYS
def test_10_with_air_beside_it_the_body_walks_on_and_falls(key, sign):
    assert after(ladders(".H. .X. .H. .H. #U#", (1, 0)), f"down*3 {key}*20")[::2] == (1.5 + sign, "air")


def test_10_there_is_no_stepping_off_above_plain_floor():
    assert after(ladders(".H. .H. ###", (1, 1)), "up*2 left*9") == (1.5, 1.4, "ladder")


@pytest.mark.parametrize("pull", [25, 1e6])
def test_11_a_ladder_catches_a_long_fall_unhurt(pull):
    play = ladders(". . . . . H #", (0, 0), overrides={"player.Gravity.acceleration": pull})
    assert after(play, "wait*60") == (0.5, 4.5, "ladder")
    assert not of_type(play.run("down*30"), "hurt")
    assert after(play) == (0.5, 5.5, "ground")


@pytest.mark.parametrize("tile", "#_UX")
def test_11_a_fall_ends_on_any_floor_tile(tile):
    assert after(ladders(f". . {tile} H H", (0, 0)), "wait*60") == (0.5, 1.5, "ground")


def test_12_a_ladder_with_no_cap_holds_the_feet_at_its_top():
    assert after(ladders(EXAMPLE, (6, 5)), "up*99 left*9 right*9") == (6.5, 2.5, "ladder")


def test_12_an_open_end_drops_the_body_once_it_has_cleared_it():
    play = ladders(". _ H . . #", (0, 0))
    assert after(play, "down*59 wait*30") == (0.5, 3.45, "ladder")
    assert after(play, "down") == (0.5, 3.506944, "air")
    events = play.run("wait*30")
    assert [event["height"] for event in of_type(events, "landed")] == [1]
    assert not of_type(events, "died")


@BOTH_WAYS
@pytest.mark.parametrize(("tile", "distance"), [("#", 1), ("_", 1), ("U", 1), ("X", 1), ("H", 3)])
def test_13_floor_tiles_block_walking_and_ladders_do_not(tile, distance, key, sign):
    assert after(ladders(f".{tile}...{tile}. #######", (3, 0)), f"{key}*60")[0] == 3.5 + sign * distance


@BOTH_WAYS
def test_13_a_body_leaves_a_ledge_at_the_centre_of_the_next_column(key, sign):
    play = ladders("..... ..#.. .....", (2, 0))
    assert after(play, f"{key}*14 wait*9")[1:] == (0.5, "ground")
    assert after(play, key) == (2.5 + sign, 0.5, "air")


@pytest.mark.parametrize("speed", [1.7, 4, 59, 1000])
@pytest.mark.parametrize(("key", "column"), [("right", 0), ("left", 4)])
def test_13_a_gap_of_one_tile_swallows_a_body_at_any_speed(key, column, speed):
    play = ladders("..... ##.## #####", (column, 0), overrides={"player.Walk.speed": speed})
    assert after(play, f"{key}*120") == (2.5, 1.5, "ground")


@BOTH_WAYS
def test_14_the_edges_stop_a_body_and_the_bottom_is_ground(key, sign):
    play = ladders("... ...", (1, 0))
    assert after(play, f"{key}*60") == (1.5 + sign, 1.5, "ground")
    assert play.world.get(P1, Velocity).x == 0


def test_14_a_ladder_ends_at_the_edges():
    play = ladders("H H H", (0, 1))
    assert after(play, "up*60") == (0.5, 0.5, "ladder")
    assert after(play, "down*60") == (0.5, 2.5, "ground")


def test_15_players_pass_through_each_other():
    play = ladders(CORRIDOR, (0, 0), (4, 0))
    assert (after(play, "right+p2.left*60")[0], after(play, body=P2)[0]) == (4.5, 0.5)


@pytest.mark.parametrize("pull", slow_after(1, [25, 3, 1e6]))
@pytest.mark.parametrize("tile", "#_UX")
@pytest.mark.parametrize(("depth", "deaths"), [(1, 0), (2, 1)])
def test_16_only_a_fall_of_more_than_one_tile_kills(depth, deaths, tile, pull):
    play = ladders(".. " + "#. " * depth + f"#{tile}", (0, 0), overrides={"player.Gravity.acceleration": pull})
    events = play.run("right*15 wait*90")
    assert ticks_of(events, "died") == ticks_of(events, "landed")[:deaths]
    assert len(of_type(events, "died")) == deaths


def test_16_a_fall_of_barely_more_than_one_tile_kills():
    assert of_type(ladders(". . . #", (0, 0.99)).run("wait*30"), "died")


def test_16_drops_down_stairs_do_not_add_up():
    play = ladders(".... #... ##.. ###. ####", (0, 0))
    assert not of_type(play.run("right*120"), "hurt")
    assert after(play) == (3.5, 3.5, "ground")


def test_17_the_dead_respawn_at_once_on_any_plain_floor_with_air_above():
    places = set()
    for seed in range(12):
        play = ladders("..... .#H.. .U##_ _....", (0, 0), seed=seed)
        events = play.run("wait*24")
        assert ticks_of(events, "died") == ticks_of(events, "respawned") == [24]
        assert play.world.get(P1, Health).points == 100
        places.add(after(play))
    assert places == {(1.5, 0.5, "ground"), (3.5, 1.5, "ground")}


@pytest.mark.parametrize(("rows", "at"), [(".. X. X. XX", "random"), (CLIFF, "start")])
def test_17_the_start_is_a_choice_and_the_last_resort(rows, at):
    play = ladders(rows, (0, 0), overrides={"player.Respawn.at": at})
    assert of_type(play.run("right*15 wait*30"), "respawned")
    assert after(play) == (0.5, 0.5, "ground")


def test_17_content_can_choose_no_respawn():
    play = ladders(CLIFF, (0, 0), overrides={"player.Respawn.at": "never"})
    events = play.run("right*60 fire*9")
    assert (len(of_type(events, "died")), of_type(events, "respawned"), of_type(events, "fired")) == (1, [], [])


@pytest.mark.parametrize(("ticks", "deaths"), [(180, 0), (181, 1)])
def test_18_falls_are_harmless_for_exactly_three_seconds(ticks, deaths):
    play = ladders(CLIFF, (0, 0), overrides={"player.Respawn.at": "start"})
    assert ticks_of(play.run("right*39"), "respawned") == [39]
    events = play.run(f"wait*{ticks - 39} right*39")
    assert ticks_of(events, "landed") == [39 + ticks]
    assert len(of_type(events, "died")) == deaths


@pytest.mark.slow
def test_18_for_three_seconds_the_respawned_are_not_shot_and_cannot_fire():
    overrides = {"player.Respawn.at": "start", "player.Gun.rate": 60, "bullet.Bullet.damage": 100}
    play = ladders(CORRIDOR, (0, 0), (3, 0), overrides=overrides)
    assert not play.world.has(P2, Invulnerable)
    [death] = ticks_of(play.run("fire*30"), "died")
    events = play.run("fire+p2.fire*180")
    assert ticks_of(events, "hurt") == [death + 181]
    assert [event["tick"] for event in of_type(events, "fired") if event["entity"] == P2] == [death + 181]


@pytest.mark.parametrize("speed", [6, 1000])
@pytest.mark.parametrize("script", slow_after(1, ["fire", "p2.left p2.fire"]))
@pytest.mark.parametrize(("tile", "hits"), [("#", 0), ("U", 0), ("X", 0), ("H", 1), ("_", 1), (".", 1)])
def test_19_what_stops_a_bullet(tile, hits, script, speed):
    play = ladders(f"..{tile}.. #####", (0, 0), (4, 0), overrides={"bullet.Bullet.speed": speed})
    events = play.run(f"{script} wait*40")
    assert (len(of_type(events, "hurt")), len(of_type(events, "impact"))) == (hits, 1)


@BOTH_WAYS
def test_19_the_edges_stop_a_bullet(key, sign):
    play = ladders("... ###", (1, 0))
    assert of_type(play.run(f"{key} fire wait*20"), "impact")
    assert not play.world.query(Bullet)


@pytest.mark.parametrize(("script", "sign"), [("", 1), ("left wait*9", -1), ("up*9", 1), ("up*9 left", -1)])
def test_20_a_bullet_flies_from_the_centre_the_way_last_faced(script, sign):
    play = ladders("....H.... ....H.... ####U####", (4, 1))
    x, y, _ = after(play, f"{script} fire wait*29")
    [(_, _, position, hitbox)] = play.world.query(Bullet, Position, Hitbox)
    assert (position.x, position.y) == pytest.approx((x + 3 * sign, y))
    assert hitbox.size[:2] == (0.25, 0.25)
    assert play.state()["entities"][-1]["template"] == "bullet"


def test_20_a_held_key_fires_twice_a_second():
    assert ticks_of(ladders(CORRIDOR, (0, 0)).run("fire*120"), "fired") == [1, 31, 61, 91]


def test_20_a_bullet_never_hits_its_owner():
    play = ladders(CORRIDOR, (0, 0), overrides={"player.Walk.speed": 20})
    assert not of_type(play.run("fire wait*20 right*60 wait*30"), "hurt")


def test_20_four_hits_kill_and_a_kill_is_a_frag():
    play = ladders(CORRIDOR, (0, 0), (2, 0))
    events = play.run("fire*120")
    assert [event["damage"] for event in of_type(events, "hurt")] == [25] * 4
    assert [(event["entity"], event["other"]) for event in of_type(events, "died")] == [(P2, P1)]
    assert [score.frags for _, score in play.world.query(Score)] == [1, 0]


def test_21_the_top_left_lists_each_players_health_and_frags():
    play = ladders(CORRIDOR, (0, 0), (2, 0))
    play.world.get(P2, Score).frags = 7
    play.run("fire wait*30")
    listed = [(line.bar, line.text.split()[-1]) for line in hud_lines(play.world, "en") if line.at == "top_left"]
    assert listed == [(1, "0"), (0.75, "7")]


@pytest.mark.slow
def test_21_a_round_ends_at_five_minutes_and_the_most_frags_win():
    play = ladders(CORRIDOR, (0, 0), (2, 0))
    play.run("p2.left p2.fire*120 wait*17878")
    assert play.state()["outcome"] is None
    play.run("wait*60")
    state = play.state("en")
    assert (state["tick"], state["outcome"], state["hud"][-1]) == (18_000, "loss", "Player 2 wins!")


def test_24_there_are_three_levels_and_the_first_is_the_arena():
    assert shipped("ladders").levels[:3] == ["arena", "towers", "summit"]


@pytest.mark.parametrize("players", [0, 1, 2, 4])
def test_24_bots_play_those_of_the_four_seats_that_people_do_not(players):
    play = shipped("ladders").start(seed=1, players=players)
    seats = play.state()["entities"]
    assert [(seat["template"], seat["Seat"]["number"]) for seat in seats] == [("player", n) for n in (1, 2, 3, 4)]
    starts = [after(play, body=seat["id"]) for seat in seats]
    play.run("wait*15")
    still = [after(play, body=seat["id"]) == start for seat, start in zip(seats, starts, strict=True)]
    assert still == [True] * players + [False] * (4 - players)


def test_24_two_players_share_the_keyboard_and_gamepads_work():
    controls = yaml.safe_load((files("ecs_games.content") / "ladders/game.yaml").read_text("utf-8"))["controls"]
    for action, key in {"left": "LEFT", "right": "RIGHT", "up": "UP", "down": "DOWN", "fire": "SPACE"}.items():
        assert key in controls[action]
        assert any(binding.startswith("pad.") for binding in controls[action])
        assert controls[f"p2.{action}"] not in controls[action]


def test_example_the_whole_climb_takes_100_ticks():
    play = ladders(EXAMPLE, (2, 5))
    assert after(play) == (2.5, 5.5, "ground")
    assert after(play, "up*40") == (2.5, 3.5, "ground")
    assert after(play, "up*59") == (2.5, 0.55, "ladder")
    assert after(play, "up") == (2.5, 0.5, "ground")


def test_example_a_drop_of_one_is_safe_but_one_way():
    play = ladders(EXAMPLE, (3, 0))
    assert not of_type(play.run("right*15 wait*30"), "died")
    assert after(play) == after(play, "left*30") == (4.5, 1.5, "ground")


def test_example_the_open_ladder_catches():
    assert after(ladders(EXAMPLE, (5, 1)), "right*60") == (6.5, 2.5, "ladder")


def test_example_a_drop_of_two_kills():
    events = ladders(EXAMPLE, (1, 3)).run("left*15 wait*30")
    assert [event["height"] for event in of_type(events, "landed")] == [2]
    assert of_type(events, "died")
