import pytest

from ecs_games.testing import make_play
from tests.expressions.plays import after, counters

WALKER = "Walk: {speed: 10}, Hitbox: {size: 0.8}"
BODIES = pytest.mark.parametrize("body", [WALKER, "Step: {rate: 10}"], ids=["Walk", "Step"])
SIDES = [("left", "left", "right"), ("right", "right", "left"), ("up", "top", "bottom"), ("down", "bottom", "top")]


def counted(script, rows, rules, body=WALKER):
    level = f"templates: {{hero: {{{body}}}, imp: {{Hitbox: {{size: 0.8}}}}}}\nrules: [{rules}]"
    return counters(after(script, rows, level))


@BODIES
@pytest.mark.parametrize(("way", "side"), [item[:2] for item in SIDES])
def test_a_bump_has_the_side_of_self_and_the_tile(body, way, side):
    rule = f"{{when: bumped, if: event.side == '{side}', do: {{add: {{n: event.place.column, m: event.place.row}}}}}}"
    tile = {"left": (0, 1), "right": (2, 1), "up": (1, 0), "down": (1, 2)}[way]
    assert counted(f"{way}*9", "### #@# ###", rule, body) == tile


@pytest.mark.parametrize(("way", "side", "opposite"), SIDES)
def test_a_touch_has_the_side_of_whichever_is_self(way, side, opposite):
    rules = f"""{{when: {{touched: [hero, imp]}}, if: event.side == '{side}', do: {{add: {{n: 1}}}}}},
      {{when: {{touched: [imp, hero]}}, if: event.side == '{opposite}', do: {{add: {{m: 1}}}}}}"""
    assert counted(f"{way}*4", ".i. i@i .i.", rules) == (1, 1)


@BODIES
@pytest.mark.parametrize(("rows", "name"), [("@.#", "wall"), ("@.o", "rock"), ("@.", "edge")])
def test_a_bump_names_terrain_a_solid_entity_or_the_edge(body, rows, name):
    others = [other for other in ("wall", "rock", "edge") if other != name]
    rules = [
        f"{{when: {{bumped: [hero, {item}]}}, do: {{add: {{{'nm'[item in others]}: 1}}}}}}" for item in (name, *others)
    ]
    assert counted("right*20", rows, ", ".join(rules), body) == (1, 0)


@BODIES
@pytest.mark.parametrize(("script", "bumps"), [("right*30", 1), ("right*9 wait right*9", 2), ("wait*9", 0)])
def test_it_comes_once_when_the_push_begins(body, script, bumps):
    assert counted(script, "@#", "{when: bumped, do: {add: {n: 1}}}", body) == (bumps, 0)


def test_the_solid_entity_is_other():
    assert counted("right*25", "@o.", "{when: {bumped: [hero, rock]}, do: [{add: {n: other.column}}]}") == (1, 0)


def test_sliding_along_a_wall_is_one_push():
    assert counted("right+up*20", "##### @....", "{when: {bumped: [hero, wall]}, do: {add: {n: 1}}}") == (1, 0)


def test_a_landing_is_one_bump_from_below():
    level = """
    camera: {view: side}
    templates: {hero: {Gravity: {}, Hitbox: {size: 0.8}}}
    rules: [{when: bumped, if: event.side == 'bottom', do: {add: {n: 1}}, else: {add: {m: 1}}}]
    """
    assert counters(after("wait*60", "@ . #", level)) == (1, 0)


@pytest.mark.parametrize(("rows", "expected"), [("@.", (1, 0)), ("@#", (0, 1))])
def test_in_a_template_a_lone_name_is_what_it_bumps(rows, expected):
    rules = "[{when: {bumped: edge}, do: {add: {n: 1}}}, {when: {bumped: wall}, do: {add: {m: 1}}}]"
    assert counted("right*20", rows, "", f"{WALKER}, rules: {rules}") == expected


@pytest.mark.parametrize(("script", "way"), [("left*9", (-1, 0)), ("down*9", (0, 1))])
def test_a_bump_has_its_way(script, way):
    assert counted(script, "@", "{when: bumped, do: {set: {n: event.dx, m: event.dy}}}") == way


def test_a_template_that_is_bumped_is_self_in_its_own_rule():
    play = make_play(
        """
        map: "@.B"
        legend: {"@": ball, B: block}
        templates:
          ball: {Velocity: {x: 8}, Hitbox: {size: 0.5}, Vars: {hits: 0}}
          block:
            Solid: {}
            rules:
              - when: {bumped: [ball, block]}
                if: event.side == 'left'
                do: [{add: {other.hits: 1}}, {remove: self}]
    """,
        players=0,
    )
    play.run("wait*30")
    assert [(item["template"], item["Vars"]) for item in play.state()["entities"]] == [("ball", {"hits": 1})]
