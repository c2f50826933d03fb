import json

import pytest

import ecs_games
from ecs_games import ContentError, ScriptError
from ecs_games.components import Cause, Signal
from ecs_games.ecs import World
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.solver import solve
from ecs_games.solver.answers import Budget
from ecs_games.systems.dialogue import Reply, Talk, open_page, turn_page
from tests.runtime.small_worlds import hero, start, write_world

SHOP = """
    map: ["P.S."]
    legend: {S: seller}
    templates:
      seller:
        Hitbox: {}
        Vars: {price: 2}
        rules:
          - when: {touched: hero}
            do:
              talk:
                speaker: Seller
                pages: [Hello., "It costs {self.price}."]
                choices:
                  - {text: Two, signal: two, if: other.ammo > 3}
                  - {text: One, signal: one}
                  - Nothing
          - when: {signal: [one, two]}
            do: {add: {other.ammo: -self.price, score: 1}}
    rules: [{if: score > 0, do: win}]
"""
IN_TURNS = """
    turns: {}
    legend: {P: pawn}
    map: ["P.."]
    templates: {pawn: {Seat: {}, Pusher: {}}}
    rules:
      - {when: moved, if: p1.column == 1, do: {talk: {pages: Well, choices: [{text: Win, signal: won}, Stay]}}}
      - {when: {signal: won}, do: win}
"""


def test_pages_turn_in_order_and_a_second_speech_waits():
    world = World()
    Talk(("a", "b"), choices=(Reply("x", "chosen"),), signal="done").apply(world, Cause(7, 8))
    Talk(("c",)).apply(world, Cause())
    shown = []
    while page := open_page(world, "en"):
        shown.append((page.text, page.choices, turn_page(world)))
    assert shown == [("a", (), False), ("b", ("x",), True), ("c", (), False)]
    assert world.events() == [Signal("chosen", 7, 8), Signal("done", 7, 8)]


def test_play_stands_still_until_the_dialogue_is_answered(tmp_path):
    play = start(tmp_path, field=SHOP)
    play.run("right*100")
    stopped = play.digest()
    assert play.state()["dialogue"] == {"speaker": "Seller", "text": "Hello.", "choices": []}
    assert (play.run("right*999999999"), play.step({"use": 1}), play.digest()) == ([], [], stopped)
    play.step("/continue")
    assert play.state()["dialogue"] == {"speaker": "Seller", "text": "It costs 2.", "choices": ["One", "Nothing"]}
    play.run("/choose:1 wait")
    assert (hero(play)["Vars"], play.state()["outcome"], "dialogue" in play.state()) == ({"ammo": 1}, "win", False)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("/continue", "no dialogue is open at tick 0"),
        ("right*99 /choose:1", "this page has no choices"),
        ("right*99 /continue*2", "this page has 2 choices"),
        ("right*99 /continue /choose:3", "this page has 2 choices"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(tmp_path, script, complaint):
    with pytest.raises(ScriptError, match=complaint):
        start(tmp_path, field=SHOP).run(script)


@pytest.mark.parametrize("script", ["right*99 /continue", "right*99 /continue /choose:1"])
def test_a_save_holds_the_open_page_and_the_answer(tmp_path, script):
    game = ecs_games.load(write_world(tmp_path, field=SHOP))
    (play := game.start()).run(script)
    resumed = game.resume(json.loads(json.dumps(play.save())))
    rest = "wait" if "choose" in script else "/choose:1 wait"
    assert (resumed.run(rest), resumed.state()) == (play.run(rest), play.state())
    assert resumed.state()["outcome"] == "win"


def test_a_turn_game_hears_the_answer_at_once_and_undo_closes_the_dialogue(tmp_path):
    play = start(tmp_path, field=IN_TURNS)
    play.run("right right")
    assert (play.moves(), hero(play)["Position"]["x"]) == ([], 1.5)
    play.run("undo")
    assert "dialogue" not in play.state()
    play.run("right /choose:1")
    assert play.state()["outcome"] == "win"


def test_the_players_leave_only_after_the_last_page(tmp_path):
    play = start(tmp_path, field='map: ["P"]\nrules: [{when: start, do: [{go_to: cave}, {talk: [One, Two]}]}]')
    play.run("wait*5 /continue")
    assert play.state()["level"] == "field"
    play.run("/continue")
    assert play.state()["level"] == "cave"


@pytest.mark.parametrize("field", [SHOP, IN_TURNS], ids=["real time", "turns"])
def test_the_solver_talks_its_way_through(tmp_path, field):
    answer = solve(LoadedGame(write_world(tmp_path, field=field)).start(Choice(seed=1)), Budget(20_000))
    assert answer.verdict == "won" and "/choose:1" in answer.text
    (play := start(tmp_path, field=field)).run(answer.text)
    assert play.state()["outcome"] == "win"


@pytest.mark.parametrize(
    ("talk", "complaint"),
    [
        ("[]", "at least one page"),
        ("$nope", "there is no text"),
        ("{pages: a, choices: [a, a, a, a, a, a, a, a, a]}", "at most 8"),
    ],
)
def test_a_wrong_dialogue_is_refused_at_load(tmp_path, talk, complaint):
    with pytest.raises(ContentError, match=complaint):
        start(tmp_path, field=f'map: ["P"]\nrules: [{{when: start, do: {{talk: {talk}}}}}]')


def test_a_rule_changes_the_music_and_a_save_keeps_it(tmp_path):
    rules = "[{when: start, do: {music: parts/sunny_music.wav}}, {when: {pressed: use}, do: {music: null}}]"
    game = ecs_games.load(write_world(tmp_path, field=f'map: ["P"]\nrules: {rules}'))
    play = game.resume(game.start().save())
    assert play._simulation.music == "parts/sunny_music.wav"
    play.run("use")
    assert play._simulation.music is None
