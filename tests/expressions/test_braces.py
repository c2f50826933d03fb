"""Expressions in the HUD and in messages."""

import pytest

from tests.expressions.plays import after, assert_values, start


def test_released_placeholders_mean_what_they_did():
    expected = {"n": 7, "hi-score": 12, "round": 65, "round:m:ss": "1:05", "count.imp": 2, "count.foe": 2}
    expected |= {"p1.Health.points": 5, "imp.Health.points": "-", "rock.Position.x": "-", "imp.Position.x": 1.5}
    expected |= {"foe.Tags.names": 1, "max": 4}
    level = "counters: {n: 7, hi-score: 12, max: 4}\ntimers: {round: 65}"
    assert_values("@ii", expected, level=level)


def test_an_expression_is_shown_plainly_and_one_that_cannot_be_worked_out_as_a_dash():
    expected = {"1 / 3": 0.33, "hero.ammo * 25:m:ss": "1:15", "'low' if hero.ammo < 5 else ''": "low"}
    assert_values("@", expected | {"1 / n": "-", "imp.age": "-", "nearest(hero, imp).x": "-"})


def test_a_message_keeps_what_it_said_of_its_cause_and_the_rest_stays_live():
    level = """
    rules:
      - {when: {pressed: dig}, do: {message: "{event.name} {self.ammo} {hero.ammo} {n}"}}
      - {when: {pressed: up}, do: {add: {self.ammo: 1, n: 1}}}
    """
    assert after("dig up", "@", level).state()["hud"] == ["dig 3 4 1"]


@pytest.mark.parametrize(("script", "lines"), [("", []), ("dig", ["Empty"])])
def test_a_line_may_have_an_expression_for_its_condition(script, lines):
    level = "hud: [{text: Empty, if: not hero.ammo}]\nrules: [{when: pressed, do: {set: {self.ammo: 0}}}]"
    assert after(script, "@", level).state()["hud"] == lines


def test_reading_the_hud_changes_nothing():
    play = start("@.i", "hud: [{text: '{toward(hero, imp)} {count(foe)}'}]")
    before = play.digest()
    assert (play.state()["hud"], play.digest()) == (["[1, 0] 1"], before)
