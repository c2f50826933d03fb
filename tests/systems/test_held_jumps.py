import pytest

from tests.systems.movers import course, kinds, start

TALL = ". . . . . . . . @ #"
LEDGE = "........ @....... #....... ........ ........ ........ ........"


def jumper(fields):
    return f"Walk: {{speed: 6, air_control: 1}}, Hitbox: {{}}, Gravity: {{}}, Jump: {{height: 3, {fields}}}"


def height(script, fields, rules=""):
    return 8.5 - min(y for _, y in course(start(TALL, jumper(fields), rules=rules), script))


def test_the_longer_it_is_held_the_higher_it_goes():
    heights = [height(f"jump*{ticks} wait*{40 - ticks}", "cut: 0.4") for ticks in (1, 6, 15, 39)]
    assert heights == sorted(set(heights))
    assert heights[0] < 0.75
    assert heights[-1] == pytest.approx(3, abs=0.01) == height("jump wait*40", "")


def test_letting_go_does_not_cut_a_throw_by_a_rule():
    throw = "{when: {pressed: up}, do: {set: {self.Velocity.y: -15}}}"
    assert height("jump*3 jump+up wait*50", "cut: 0", throw) == height("jump*3 jump+up wait*50", "", throw) > 5


@pytest.mark.parametrize(("early", "buffer", "jumps"), [(6, 0.1, 1), (7, 0.1, 0), (1, 0, 0)])
def test_a_press_before_landing_counts_for_so_long(early, buffer, jumps):
    rows = "@ . . . #"
    landing = next(event["tick"] for event in start(rows, jumper("")).run("wait*60") if event["type"] == "landed")
    events = start(rows, jumper(f"buffer: {buffer}")).run(f"wait*{landing - early} jump wait*30")
    assert kinds(events).count("jumped") == jumps


@pytest.mark.parametrize(("fields", "jumps"), [("buffer: 0.1", 1), ("", 3)])
def test_with_a_buffer_each_jump_needs_a_press(fields, jumps):
    assert kinds(start(TALL, jumper(fields)).run("jump*150")).count("jumped") == jumps


@pytest.mark.parametrize(("late", "coyote", "jumps"), [(6, 0.1, 1), (7, 0.1, 0), (1, 0, 0), (0, 0, 1)])
def test_a_press_after_a_ledge_counts_for_so_long(late, coyote, jumps):
    events = start(LEDGE, jumper(f"coyote: {coyote}")).run(f"right*{9 + late} jump wait*5")
    assert kinds(events).count("jumped") == jumps


def test_the_grace_gives_no_second_jump():
    assert kinds(start(TALL, jumper("coyote: 1, cut: 0")).run("jump wait*2 jump wait jump")).count("jumped") == 1
