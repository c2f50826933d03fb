"""The kit's bodies and machines, in a game that has only included them."""

import itertools

import pytest

from ecs_games.cli import main
from ecs_games.components import Gravity
from ecs_games.testing import make_play
from tests.slow import slow_after

GAME = """
include: [parts, common]
controls: {left: LEFT, right: RIGHT}
terrain: common/floor
legend:
  "#": common/wall
  ".": common/floor
  P: parts/walker
  B: parts/patroller
  s: parts/spring
  "^": parts/spikes
  T: parts/teleporter
  ">": parts/conveyor
  _: parts/pressure_plate
"""
EVERY_VIEW = pytest.mark.parametrize("view", ["side", "top"])


@pytest.fixture
def start(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)

    def start(row, more="", view="top"):
        """The row lies on a floor, under four rows of air if it is seen from the side."""
        rows = [("." if view == "side" else "#") * len(row)] * 4 + [row, "#" * len(row)]
        return make_play(f"camera: {{view: {view}}}\nmap: {rows}\n{more}", game=tmp_path)

    return start


def one(play, template="parts/walker"):
    [found] = [entity for entity in play.state()["entities"] if entity["template"] == template]
    return found


def column(play, template="parts/walker"):
    return int(one(play, template)["Position"]["x"])


@EVERY_VIEW
def test_a_walker_is_played_and_a_patroller_goes_by_itself(start, view):
    play = start("P...#B..", view=view)
    play.run("right*30")
    assert (column(play), column(play, "parts/patroller")) == (3, 6)


@EVERY_VIEW
@pytest.mark.parametrize("power", slow_after(2, [14, 7]))
def test_a_spring_throws_as_high_as_its_power(start, view, power):
    play, heights = start("Ps#", f"templates: {{parts/spring: {{Vars: {{power: {power}}}}}}}", view), []
    play.run("wait*15")
    ground = one(play)["Position"]["y"]
    for _ in range(50):
        play.run("right")
        at = one(play)["Position"]
        heights.append(ground - at["y"] + at["z"])
    first_peak = next(now for now, later in itertools.pairwise(heights) if later < now)
    assert first_peak == pytest.approx(power**2 / (2 * Gravity().acceleration), abs=0.15)


def test_a_spring_leaves_alone_what_would_never_come_down(start):
    play = start("Ps#", "templates: {parts/walker: {Gravity: null}}")
    play.run("right*30")
    assert one(play)["Position"]["z"] == 0


@EVERY_VIEW
def test_spikes_take_their_damage_once_a_touch(start, view):
    play = start("P^#", "templates: {parts/spikes: {Vars: {damage: 2}}}", view)
    play.run("right*150")
    assert one(play)["Health"]["points"] == 1


@EVERY_VIEW
def test_a_teleporter_sends_to_its_own_channel_and_back_only_after_leaving(start, view):
    decoy = "entities: [{template: parts/teleporter, at: [3, 4], Vars: {channel: 1}}]"
    play = start("PT#.#T..", decoy, view)
    play.run("right*7 wait*30")
    assert column(play) == 5
    play.run("right*12 left*8 wait*30")
    assert column(play) == 1


def test_a_lone_teleporter_is_walked_over(start):
    play = start("PT..")
    play.run("right*60")
    assert column(play) == 3


@EVERY_VIEW
def test_conveyors_carry_a_tile_at_a_time_and_let_go_at_their_end(start, view):
    play, columns = start("P>>>..", view=view), []
    play.run("right*7")
    for _ in range(5):
        columns.append(column(play))
        play.run("wait*10")
    assert columns == [1, 2, 3, 4, 4]


@pytest.mark.parametrize(("speed", "reached"), [(0, 2), (1, 2), (6, 1)])
def test_a_conveyor_goes_by_its_heading_and_speed(start, speed, reached):
    placed = f"{{template: parts/conveyor, at: [2, 4], Heading: {{degrees: 180}}, Vars: {{speed: {speed}}}}}"
    play = start("..P..", f"entities: [{placed}]")
    play.run("wait*30")
    assert column(play) == reached


@EVERY_VIEW
def test_a_plate_signals_when_it_goes_down_and_up(start, view):
    rules = """
counters: {downs: 0, ups: 0}
rules:
  - {when: {signal: plate_down}, if: other.down, do: {add: {downs: 1}}}
  - {when: {signal: plate_up}, if: not other.down, do: {add: {ups: 1}}}
"""
    play = start("P_..", rules, view)
    play.run("right*12 wait*10")
    assert play.state()["counters"] == {"downs": 1, "ups": 0}
    play.run("right*12")
    assert play.state()["counters"] == {"downs": 1, "ups": 1}


def test_a_machine_takes_any_template_with_the_tag_and_no_other(start):
    templates = "templates: {box: {Tags: [mover]}, post: {Hitbox: {}}}\n"
    play = start(">.>.P", templates + "entities: [{template: box, at: [0, 4]}, {template: post, at: [2, 4]}]")
    play.run("wait*30")
    assert (column(play, "box"), column(play, "post")) == (1, 2)


def test_a_game_that_uses_them_all_gets_no_warning(tmp_path, capsys):
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/all.yaml").write_text('map: ["PBs^T>_T", "########"]')
    with pytest.raises(SystemExit) as stop:
        main(["check", str(tmp_path)])
    assert not stop.value.code
    assert "warning" not in "".join(capsys.readouterr())
