import pytest

from tests.expressions.plays import after, counters, variable


def counted(script, rules, rows="@.. ...", **options):
    return counters(after(script, rows, f"rules: [{rules}]", ["presses"], **options))


@pytest.mark.parametrize(
    ("script", "expected"),
    [("dig*5", (1, 0)), ("dig*5 wait", (1, 1)), ("dig wait dig", (2, 1)), ("dig dig+up up", (1, 1)), ("up", (0, 0))],
)
def test_an_action_is_pressed_and_released_once_however_long_it_is_held(script, expected):
    rules = "{when: {pressed: dig}, do: {add: {n: 1}}}, {when: {released: dig}, do: {add: {m: 1}}}"
    assert counted(script, rules) == expected


@pytest.mark.parametrize(("script", "way"), [("left", (-1, 0)), ("down", (0, 1)), ("up", (0, 0)), ("dig", (0, 0))])
def test_a_press_of_any_listed_action_has_its_way(script, way):
    assert counted(script, "{when: {pressed: [left, down, dig]}, do: {set: {n: event.dx, m: event.dy}}}") == way


def test_a_press_has_its_name():
    assert counted("dig up left", "{when: pressed, if: event.name == 'up', do: {add: {n: 1}}}") == (1, 0)


def test_the_seat_is_self():
    play = after("p2.dig", "@@", "rules: [{when: pressed, do: {add: {self.ammo: -1}}}]", ["presses"], players=2)
    assert variable(play, "hero", "ammo") == [3, 2]


@pytest.mark.parametrize(("script", "expected"), [("tap:c1*3", (2, 1)), ("tap:b2 tap:b1", (2, 1)), ("tap:d1", (0, 0))])
def test_a_tap_has_its_tile_and_none_is_off_the_map(script, expected):
    assert counted(script, "{when: tapped, do: {add: {n: event.place.column, m: event.place.row}}}") == expected


def test_held_asks_the_seat_of_self_or_else_p1():
    rules = "{when: pressed, if: held(dig), do: {add: {n: 1}}}, {if: held(dig), do: {add: {m: 1}}}"
    assert counted("dig dig+p2.up dig+up wait p2.dig", rules, "@@", players=2) == (3, 1)


def test_becoming_another_is_no_new_press():
    assert counted("dig*5", "{when: pressed, do: [{become: hero}, {add: {n: 1}}]}") == (1, 0)
