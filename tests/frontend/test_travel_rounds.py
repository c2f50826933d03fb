"""Doors and dialogues as a screen plays them."""

import pytest

from ecs_games.frontend.keeping import Keeper, MemoryStore
from ecs_games.frontend.recording import Recorder
from ecs_games.frontend.session import Session
from ecs_games.frontend.turn_rounds import round_for
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.saves import digest_of
from ecs_games.scenarios.cases import read_cases
from ecs_games.systems.rendering.overlay import lay_out_hud
from tests.frontend import playing
from tests.runtime.small_worlds import FIELD, write_world

LASTING = "keep: [score]\nremember: true\n"
ASKS = """
    map: ["P.B.c"]
    rules:
      - when: arrived
        do: {talk: {pages: [Hello., Which?], choices: [{text: One, signal: one}, {text: Ten, signal: ten}]}}
      - {when: {signal: one}, do: {add: {score: 1}}}
      - {when: {signal: ten}, do: {add: {score: 10}}}
      - {if: count(coin) == 0, do: [win, {talk: Well done.}]}
"""
SIZE = (780, 1688)


class Screen:
    def __init__(self, game, on_round=lambda played: None):
        self.on_round, self.game = on_round, game
        self.show(self.start(Choice(seed=1)))

    def start(self, choice):
        return round_for(choice, self.game.start(choice))

    def show(self, played):
        self.round = played
        played.scene.view.density = 2.0
        self.on_round(played)

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.round.update(1 / 60)
            if after := self.round.onward():
                self.show(after)

    def hit(self, key, then=0.4):
        self.round.press(key, 1.0, 0)
        self.round.press(key, 0.0, 0)
        self.wait(then)

    def hold(self, key, seconds):
        self.round.press(key, 1.0, 0)
        self.wait(seconds)
        self.round.press(key, 0.0, 0)

    def overlay(self, size=SIZE):
        lay_out_hud(self.round.scene, "en", size)
        return self.round.overlay(size, "en", size[1] - 10)

    @property
    def state(self):
        return self.round.simulation.state()


@pytest.fixture
def game(tmp_path):
    return LoadedGame(write_world(tmp_path, LASTING, cave=ASKS, last='map: ["Pc."]'))


def test_a_held_key_walks_on_through_a_door_which_fades(tmp_path):
    screen = Screen(LoadedGame(write_world(tmp_path, LASTING)))
    screen.round.press("RIGHT", 1.0, 0)
    screen.wait(0.45)
    assert screen.state["level"] == "field" and 0 < screen.overlay()[-1].opacity < 1
    screen.wait(0.6)
    assert (screen.state["level"], screen.state["counters"]["score"], screen.overlay()) == ("cave", 2, [])


def test_keys_turn_pages_and_choose_but_not_as_the_box_opens(game):
    screen = Screen(game)
    screen.hold("RIGHT", 0.6)
    screen.hit("E")
    assert screen.state["dialogue"]["text"] == "Hello."
    screen.hit("RIGHT")
    screen.hit("E")
    assert screen.state["dialogue"]["text"] == "Which?"
    screen.hit("DOWN")
    screen.hit("ENTER")
    assert screen.state["counters"]["score"] == 11
    assert [entity["Position"]["x"] for entity in screen.state["entities"] if "Seat" in entity] == [2.5]


def test_a_tap_anywhere_turns_a_page_but_a_choice_must_be_hit(game):
    screen = Screen(game)
    screen.hold("RIGHT", 1.0)
    screen.round.tap(5, 5)
    screen.wait(0.4)
    *_, one, ten = screen.overlay()
    screen.round.tap(5, 5)
    assert screen.state["dialogue"]["choices"] == ["One", "Ten"] and one.height >= 88
    screen.round.tap(ten.x + 1, ten.y + 1)
    screen.wait(0.1)
    assert screen.state["counters"]["score"] == 11


@pytest.mark.parametrize("size", [(780, 1688), (1328, 780), (320, 240)])
def test_a_long_page_with_many_choices_stays_on_the_picture(tmp_path, size):
    talk = f"{{pages: {'Many words. ' * 40}, speaker: Bore, choices: [{'A fairly long reply, ' * 8}]}}"
    screen = Screen(
        LoadedGame(write_world(tmp_path, field=f'map: ["P"]\nrules: [{{when: start, do: {{talk: {talk}}}}}]'))
    )
    screen.round.scene.view.density = 2.0 if size[0] > 400 else 0.5
    for item in screen.overlay(size):
        assert 0 <= item.x <= size[0] - item.width and 0 <= item.y <= size[1] - item.height


def test_an_ending_waits_for_its_dialogue(game):
    screen = Screen(game)
    screen.hold("RIGHT", 1.0)
    screen.hit("E")
    screen.hit("E")
    screen.hold("RIGHT", 2.0)
    assert (screen.state["outcome"], screen.round.seconds_over) == ("win", 0)
    screen.hit("E")
    assert screen.round.seconds_over > 0.3


def test_a_recording_is_one_scenario_through_doors_restarts_and_wins_and_replays_the_same(game, tmp_path):
    recorder = Recorder(file := tmp_path / "take.yaml")
    screen = Screen(game, recorder.follow)
    screen.hold("RIGHT", 1.0)
    screen.hit("E")
    screen.show(screen.start(screen.round.simulation.origin.choice))
    screen.wait(0.4)
    for key in ("E", "DOWN", "E"):
        screen.hit(key)
    screen.hold("RIGHT", 1.0)
    screen.hit("E")
    screen.show(screen.round.next_round())
    screen.hold("RIGHT", 0.5)
    recorder.save()

    (case,) = read_cases(game, file)
    simulation, spec, _ = case.prepare(must_expect=True)
    commands = [word for word in spec.script.split() if word.startswith("/")]
    assert commands == ["/continue", "/restart", "/continue", "/choose:2", "/continue", "/next_level"]
    assert (case.run(), screen.state["counters"]["score"]) == (None, 13)
    replay = Screen(game)
    replay.show(round_for(Choice(), simulation))
    replay.round.follow_script(spec.script)
    replay.wait(20)
    assert replay.state == screen.state
    assert digest_of(replay.round.simulation.snapshot()) == digest_of(screen.round.simulation.snapshot())


def test_a_recording_that_begins_in_mid_game_holds_what_the_player_came_with(game, tmp_path):
    screen = Screen(game)
    screen.hold("RIGHT", 1.0)
    screen.on_round = (recorder := Recorder(file := tmp_path / "take.yaml")).follow
    screen.show(screen.start(screen.round.simulation.origin.choice))
    screen.wait(0.4)
    screen.hit("E")
    screen.hit("E")
    recorder.save()
    assert "score: 2" in file.read_text()
    assert [case.run() for case in read_cases(game, file)] == [None]


def session_back_in_the_field(tmp_path, field=FIELD):
    loaded = LoadedGame(write_world(tmp_path, LASTING + "unlisted: [cave]", field=field))
    session = Session(loaded, Choice(seed=1), "en", keeper=Keeper(loaded, MemoryStore()))
    for key, seconds in (("RIGHT", 1.0), ("LEFT", 0.8)):
        session.key(key, 1)
        playing.play(session, seconds)
        session.key(key, 0)
    assert session.round.simulation.state()["level"] == "field" and session.round.choice.arrival
    return session


def test_a_restart_after_a_door_leaves_the_save_alone_until_it_is_played(tmp_path):
    session = session_back_in_the_field(tmp_path)
    before = session.round.simulation.state()
    session.command("restart")
    playing.play(session, 5, rate=10)
    assert "take_back" in playing.buttons(session)
    session.lose_focus()
    assert session.run.keeper.resume().simulation.state() == before


def test_play_again_after_a_win_begins_the_level_and_not_its_last_stretch(tmp_path):
    session = session_back_in_the_field(tmp_path, FIELD + "\nrules: [{when: {pressed: use}, do: win}]")
    playing.press(session, "E")
    playing.play(session, 0.1)
    session.command("play_again")
    assert session.round.simulation.state() == session.game.start(Choice(seed=1)).state()
