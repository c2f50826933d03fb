import pytest

from tests.expressions.plays import after, spots, start
from tests.helpers import of_type

GOING, SNAKE = ", keep_going: true", ", keep_going: true, turns_back: false"


def level(options=""):
    """A tile takes 6 ticks."""
    return f"templates: {{hero: {{Step: {{rate: 10{options}}}}}}}"


@pytest.mark.parametrize(
    ("rows", "options", "script", "end"),
    [
        pytest.param("@....", "", "right*3", (0.5, 0), id="it moves smoothly at its rate"),
        pytest.param("@....", "", "right wait*20", (1, 0), id="a short press is one whole step"),
        pytest.param("@....", "", "right*18 wait*9", (3, 0), id="a held key goes on without a pause"),
        pytest.param("@. ..", "", "right down wait*20", (1, 1), id="a press between tiles is not lost"),
        pytest.param("@.#.", "", "right*30", (1, 0), id="a wall stops it"),
        pytest.param("@.o.", "", "right*30", (1, 0), id="a solid entity stops it"),
        pytest.param("@.", "", "left*9 up*9", (0, 0), id="the edge stops it"),
        pytest.param("@#. ... #..", "", "right+down*18", (1, 2), id="two keys take it round corners"),
        pytest.param("@....", GOING, "wait*20", (0, 0), id="it waits for the first press"),
        pytest.param("@....", GOING, "right wait*40", (4, 0), id="it keeps going"),
        pytest.param("@.... ###.#", GOING, "right down wait*40", (3, 1), id="an early turn waits for an opening"),
        pytest.param("@....", GOING, "right*8 left wait*40", (0, 0), id="it turns back"),
        pytest.param("@....", SNAKE, "right*8 left wait*40", (4, 0), id="unless it may not"),
        pytest.param(".@...", SNAKE, "left wait*5 right wait*40", (4, 0), id="not even at first"),
        pytest.param("@.. ...", SNAKE, "right down left wait*40", (0, 1), id="two quick turns are both taken"),
    ],
)
def test_a_step(rows, options, script, end):
    assert spots(after(script, rows, level(options), ["walking", "stepping"]), "hero") == [end]


def test_it_emits_stepped_on_arriving_and_keeps_an_uneven_rate():
    events = start("@" + "." * 9, "templates: {hero: {Step: {rate: 8}}}").run("right*30")
    assert [event["tick"] for event in of_type(events, "stepped")] == [8, 15, 23, 30]


def test_a_rule_may_move_it_in_the_middle_of_a_step():
    rules = "\nrules: [{when: {pressed: dig}, do: {move: {to: 'tile(4, 0)'}}}]"
    assert spots(after("right*2 dig wait*20", "@....", level() + rules), "hero") == [(4, 0)]


def test_it_goes_back_when_the_tile_closes_before_it():
    rules = "\nrules: [{when: {pressed: dig}, do: {set_tile: {at: 'tile(1, 0)', to: wall}}}]"
    assert spots(after("right dig wait*20", "@..", level() + rules), "hero") == [(0, 0)]


def test_a_patrol_steps_to_and_fro():
    play = start("#i..#", "templates: {imp: {Step: {rate: 10}, Patrol: {}}}")
    seen = [spots(play, "imp")[0][0] for _ in range(60) if of_type(play.step(), "stepped")]
    assert seen[:6] == [2, 3, 2, 1, 2, 3]
