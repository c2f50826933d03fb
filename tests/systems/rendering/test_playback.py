"""Which frame of its sheet a sprite shows."""

import pytest

from tests.systems.rendering.art import cell

ALL = "idle: 1, walk: {cells: [2, 3], fps: 10}, jump: 4, fall: 6, climb: [8, 9], hang: 10, hurt: 11, wave: [12, 13]"
STAGE = "........ ..H~~... ..H..... @.H..... ########"


def actor(animations, more="", rest=""):
    return f"""
legend: {{H: ladder, "~": rope}}
templates:
  ladder: {{Tile: {{}}, Ladder: {{}}}}
  rope: {{Tile: {{}}, Ladder: {{sideways: true}}}}
  hero: {{Appearance: {{animations: {{{animations}}}}}, {more}}}
{rest}"""


def shown(show, renderer, script):
    found = []
    for step in script.split():
        word, _, count = step.partition("*")
        show.run(word, int(count or 1))
        found.append(show.hero(renderer))
    return found


@pytest.mark.parametrize("flat", ["true", "false"])
def test_it_follows_the_body_with_no_rule(art, renderer, flat):
    show = art(STAGE, actor(ALL, "Gravity: {}, Jump: {}, Climb: {}", f"camera: {{flat: {flat}}}"))
    cells = [number for number, _ in shown(show, renderer, "wait jump*5 wait*20 wait*20 right*2 right*6 right*22")]
    assert cells[:6] == [1, 4, 6, 1, 2, 3]
    assert [number for number, _ in shown(show, renderer, "up*3 up*8 wait*30 up*29 right*20")] == [8, 9, 9, 9, 10]


def test_it_is_mirrored_to_the_left_at_once(art, renderer):
    assert shown(art("..@.. #####", actor(ALL)), renderer, "left right wait") == [(2, True), (2, False), (1, False)]


def test_what_is_missing_falls_back_on_the_nearest(art, renderer):
    show = art(STAGE, actor("Run: 2, jump: 4", "Gravity: {}, Jump: {}"))
    assert [number for number, _ in shown(show, renderer, "wait right jump*25")] == [0, 2, 4]


def test_from_above_each_way_has_its_own(art, renderer):
    show = art(
        "... .@. ...", actor("walk_up: 2, walk-down: 3, Walk Right: 4, idle_side: 6", rest="camera: {view: top}")
    )
    assert shown(show, renderer, "up down right left wait") == [
        (2, False),
        (3, False),
        (4, False),
        (4, True),
        (6, True),
    ]


@pytest.mark.parametrize(
    ("effect", "cells"), [("wave", [12, 13, 1, 1]), ("{name: wave, seconds: 0.4}", [12, 13, 12, 1])]
)
def test_a_rule_plays_any_other_and_leaves_the_state_alone(art, renderer, effect, cells):
    rule = f"rules: [{{when: {{pressed: fire}}, do: {{animate: {effect}}}}}]"
    show, plain = art("@", actor(ALL, rest=rule)), art("@", actor(ALL, rest=rule))
    assert [number for number, _ in shown(show, renderer, "fire wait*8 wait*8 wait*9")] == cells
    plain.play.run("wait*26")
    assert show.play.state() == plain.play.state()


def test_one_named_for_an_event_plays_at_it(art, renderer):
    show = art("@", actor(ALL, "Health: {max: 5}", "rules: [{when: {pressed: fire}, do: damage}]"))
    show.run("fire")
    show.view.actors.flash[:] = 0
    assert shown(show, renderer, "wait") == [(11, False)]


@pytest.mark.parametrize(("animations", "seen"), [("open: 9", 9), ("", None)])
def test_an_open_door_shows_its_open_frame_or_goes(art, renderer, animations, seen):
    door = f"templates: {{thing: {{Door: {{}}, Appearance: {{animations: {{{animations}}}}}}}}}"
    show = art("o .", door + "\nrules: [{when: {every: 0.1}, do: {open: thing}}]")
    assert (show.own_size(renderer)[:8] == cell(5)).all()
    show.run("wait", 60)
    assert show.cells(renderer) == [[seen], [None]]
