import numpy as np
import pytest

from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.shared.trace import trace_of
from tests.loading.sample import GAME, TEMPLATES, write_game

SIZE = (640, 360)


@pytest.fixture
def session(tmp_path):
    (level := tmp_path / "level.yaml").write_text(
        "map: [......, ......, '###U##']\nentities: [{template: player, at: [1, 1]}]"
    )
    return Session(LoadedGame("ladders"), Choice(level, 1), "en")


def press(session, key):
    session.key(key, 1.0)
    session.key(key, 0.0)


def under(session, x, y):
    session.overlay(SIZE)
    view = session.round.scene.view
    return session.inspector.describe(session.round, *view.lens.project(view.space.to_scene((x, y, 0))))


def tick(session):
    return session.round.simulation.state()["tick"]


def test_it_names_the_tile_and_the_components_under_the_pointer(session):
    press(session, "F3")
    assert under(session, 3.5, 2.5) == "tile [3, 2]: ladder_entry"
    assert {"entity 2: player", "Gravity: acceleration 25"} <= set(under(session, 1.5, 1.5).splitlines())


def test_it_times_each_system_that_runs_until_it_is_closed(session):
    press(session, "F3")
    press(session, "F6")
    shown = session.inspector.describe_systems(session.round)
    assert "apply_gravity" in shown and "move_bodies" in shown and "spread_infection" not in shown
    press(session, "F3")
    assert not session.inspector.on and not session.round.frozen


def test_a_frozen_game_moves_one_tick_a_step(session):
    session.key("RIGHT", 1.0)
    press(session, "F5")
    session.update(0.1)
    assert tick(session) == 0
    press(session, "F6")
    press(session, "F6")
    session.update(0.1)
    assert tick(session) == 2
    press(session, "F5")
    session.update(0.1)
    assert tick(session) > 2


def test_hitboxes_are_outlined(session, opengl):
    def outlined():
        session.overlay(SIZE)
        pixels = np.asarray(renderer.picture(session.round.scene, [], SIZE)).astype(int)
        return (np.abs(pixels - (255, 25, 229)).sum(axis=2) < 12).sum()

    with opengl:
        renderer = Renderer(opengl, samples=0)
        assert outlined() == 0
        press(session, "F3")
        assert outlined() > 200
        renderer.release()


def test_it_shows_variables_and_traces_rules_only_while_it_is_open(tmp_path):
    rules = """\
  Vars: {worth: 3}
  rules: [{when: {pressed: up}, do: win}, {when: {every: 0.01}, if: self.worth > 5, do: win}]
"""
    game = GAME + "  - {when: {pressed: down}, do: {add: {score: 1}}}\ncontrols: {up: UP, down: DOWN}\n"
    session = Session(LoadedGame(write_game(tmp_path, game=game, templates=TEMPLATES + rules)), Choice(seed=1), "en")
    world = session.round.simulation.world
    assert trace_of(world) is None
    press(session, "F3")
    session.round.simulation.run("down wait*9")
    assert under(session, 3.5, 1.5).splitlines()[1:3] == ["entity 3: coin", "Vars: worth 3"]
    view = session.round.scene.view
    on_coin = view.lens.project(view.space.to_scene((3.5, 1.5, 0)))
    of_coin = "tick 10 · templates.yaml:8 · every 0.01, self is coin 3: did not run: self.worth = 3"
    assert session.inspector.describe_rules(session.round, *on_coin).splitlines()[1:] == [of_coin]
    of_hero = "tick 1 · game.yaml:10 · pressed down, self is hero 2: ran"
    assert session.inspector.describe_rules(session.round, 0, 0).splitlines()[1:] == [of_hero, of_coin]
    press(session, "F3")
    assert trace_of(world) is None
