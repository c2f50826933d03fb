import io
import itertools
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from ecs_games.errors import ContentError, MachineError
from ecs_games.frontend.recording import Recorder, Replay
from ecs_games.frontend.session import Session
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import read_cases
from tests.slow import slow_after

KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "SPACE", "W", "LSHIFT", "U"]


def recording(game, path, plugins=(), **choice):
    loaded = LoadedGame(game, plugins)
    recorder = Recorder(path)
    return Session(loaded, Choice(seed=5, **choice), "en", on_round=recorder.follow), recorder


def mash(session, frames):
    dice = random.Random(1)
    for _ in range(frames):
        if dice.random() < 0.3:
            session.key(dice.choice(KEYS), float(dice.random() < 0.6))
        session.look(dice.uniform(-30, 30), dice.uniform(-9, 9))
        if not session.round.simulation.over:
            session.update(1 / 30)


def replayed(session, path):
    replay = Replay(session.game, path, "en", True, lambda played: None)
    while replay.round.script:
        replay.update(0.1)
    return replay.round.simulation.state()


def same_ending(first, second):
    return all(first[key] == second[key] for key in ("tick", "outcome", "counters", "entities"))


@pytest.mark.parametrize("game", slow_after(1, sorted(shipped_games(), key=lambda game: (game != "maze", game))))
def test_a_replay_ends_as_the_play_did(game, tmp_path):
    session, recorder = recording(game, tmp_path / "play.yaml")
    mash(session, 200)
    for _ in range(4):  # a board game takes no keys
        session.round.simulation.run(min(session.round.simulation.moves(), default=""))
    recorder.save()
    played = session.round.simulation.state()
    assert played["tick"] > 5
    assert same_ending(replayed(session, tmp_path / "play.yaml"), played)
    assert [case.run() for case in read_cases(session.game, tmp_path / "play.yaml")] == [None]


def test_taps_replies_and_undo_replay(tmp_path):
    session, recorder = recording("blob-wars", tmp_path / "play.yaml", difficulty="easy")
    session.round.simulation.run("tap:a8 tap:b7 g2 undo tap:h1 tap:f3")
    recorder.save()
    assert "undo*2" in (tmp_path / "play.yaml").read_text()
    assert same_ending(replayed(session, tmp_path / "play.yaml"), session.round.simulation.state())


@pytest.mark.slow
def test_a_recording_holds_the_bots_and_survives_their_removal(tmp_path):
    session, recorder = recording(
        "ladders", tmp_path / "play.yaml", players=0, overrides={"player.Respawn.at": "never"}
    )
    mash(session, 450)
    recorder.save()
    assert any("Dead" in entity for entity in session.round.simulation.state()["entities"])
    document = yaml.safe_load((tmp_path / "play.yaml").read_text())
    document["scenarios"][0]["set"]["player.Bot"] = None
    (tmp_path / "play.yaml").write_text(yaml.safe_dump(document))
    assert read_cases(session.game, tmp_path / "play.yaml")[0].run() is None


def test_a_level_from_outside_goes_into_the_recording(tmp_path):
    (level := tmp_path / "mine.xsb").write_text(" #####\n##@$ .#\n ######\n")
    session, recorder = recording("crates", tmp_path / "play.yaml", level=level)
    session.round.simulation.run("right right")
    recorder.save()
    level.unlink()
    assert replayed(session, tmp_path / "play.yaml")["outcome"] == "win"


def test_each_round_is_a_scenario_of_its_own(tmp_path):
    session, recorder = recording("crates", tmp_path / "play.yaml")
    for move in ("up", None, "down"):
        session.round.simulation.run(move or "")
        session.command("restart")
    recorder.save()
    assert [case["script"] for case in yaml.safe_load((tmp_path / "play.yaml").read_text())["scenarios"]] == [
        "up",
        "down",
    ]


@pytest.fixture
def scanner(monkeypatch):
    """Holds the recording while its `holding` is true, as on Windows. Every step is due for an autosave."""
    state, replace, clock = SimpleNamespace(holding=True), Path.replace, itertools.count()

    def replace_unless_held(draft, target):
        if state.holding:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr("ecs_games.frontend.recording.time", SimpleNamespace(monotonic=lambda: 1000.0 ** next(clock)))
    return state


def test_failed_autosaves_warn_once_and_a_later_one_catches_up(scanner, tmp_path, capsys):
    (path := tmp_path / "play.yaml").write_text("old")
    session, _ = recording("coins", path)
    session.round.simulation.run("right*5")
    assert capsys.readouterr().err.count(f"warning: cannot write {path}: Access is denied") == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    scanner.holding = False
    session.round.simulation.run("down")
    assert "script: right*5 down\n" in path.read_text()


def test_the_game_goes_on_even_if_the_warning_cannot_be_written(scanner, tmp_path, monkeypatch):
    session, _ = recording("coins", tmp_path / "play.yaml")
    monkeypatch.setattr(sys, "stderr", io.TextIOBase())
    session.round.simulation.run("right*5")
    assert session.round.simulation.state()["tick"] == 5


def test_a_failed_first_or_last_save_is_an_error(scanner, tmp_path):
    _, recorder = recording("coins", tmp_path / "play.yaml")
    with pytest.raises(MachineError, match=r"cannot write .*play\.yaml: Access is denied"):
        recorder.save()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and permissions")
def test_a_recording_goes_through_a_link_and_stays_private(tmp_path):
    (real := tmp_path / "real.yaml").touch(0o600)
    (tmp_path / "link.yaml").symlink_to(real)
    recording("coins", tmp_path / "link.yaml")[1].save()
    assert ("scenarios:" in real.read_text(), real.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.slow
def test_a_crash_keeps_the_recording_with_the_failing_tick(display, tmp_path):
    (tmp_path / "faulty.py").write_text(
        "from ecs_games.components import Actions, Seat\n"
        "def explode(world):\n"
        "    if 'fire' in world.query(Seat, Actions)[0][2].held:\n"
        "        raise RuntimeError('boom')\n"
        "def register(registry):\n"
        "    registry.system(explode)\n"
    )
    window = display.run("ladders", "--record", tmp_path / "play.yaml", "--plugin", tmp_path / "faulty.py")
    window.press("Left")
    window.until(lambda frame: frame.tick > 5)
    window.press("space")
    assert window.wait() == 1
    assert 'in the system "explode"' in window.stderr
    with pytest.raises(RuntimeError, match="boom"):
        read_cases(LoadedGame("ladders", [tmp_path / "faulty.py"]), tmp_path / "play.yaml")[0].run()


@pytest.mark.slow
def test_mouse_look_recorded_in_a_window_replays_in_one(display, tmp_path):
    window = display.run("maze", "--level", "tutorial", "--record", tmp_path / "play.yaml")
    window.hold("w")
    window.until(lambda frame: frame.x() > 2.5)
    window.release("w")
    window.move_mouse(120, 30)
    window.until(lambda frame: frame.seat()["Heading"]["degrees"] > 5)
    window.press("Escape")
    played = window.until(lambda frame: frame.paused).state
    assert window.close() == 0
    shown = display.run("maze", "--replay", tmp_path / "play.yaml").until(lambda frame: frame.tick == played["tick"])
    assert same_ending(shown.state, played)


def test_a_recording_of_more_than_four_megabytes_opens(tmp_path):
    script = ("forward+turn:-1.25+look:0.31 " * 100 + "\n    ") * 1800
    (tmp_path / "long.yaml").write_text(f"scenarios:\n- name: long\n  script: {script}wait\n")
    (case,) = read_cases(LoadedGame("maze"), tmp_path / "long.yaml")
    assert len(case.node.entries["script"].value.split()) == 180_001


def test_a_scenario_file_has_a_limit_of_its_own(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    with pytest.raises(ContentError, match="limit of 64 MB"):
        read_cases(LoadedGame("coins"), tmp_path / "huge.yaml")


@pytest.mark.parametrize(
    ("limit", "value"), [("frontend.recording.LARGEST_SCENARIO_FILE", 400), ("loading.parsing.MOST_NODES", 40)]
)
def test_a_recording_that_outgrows_a_limit_keeps_what_fitted(tmp_path, monkeypatch, capsys, limit, value):
    path = tmp_path / "play.yaml"
    session, recorder = recording("coins", path)
    session.round.simulation.run("right*5")
    recorder.save()
    fitted = path.read_bytes()
    for _ in range(3):
        session.command("restart")
        session.round.simulation.run("left*5")
    monkeypatch.setattr(f"ecs_games.{limit}", value)
    recorder.save()
    recorder.save()
    assert path.read_bytes() == fitted
    assert capsys.readouterr().err.count("ends at its last save, and the game goes on") == 1


BECOMING = """
rules: [{when: {timer_ended: change}, do: {become: {target: hero, template: frog}}}]
timers: {change: 0.1}
legend: {.: common/floor, P: hero, B: rival}
templates:
  hero: {Seat: {}, Walk: {}, Hitbox: {size: 0.5}}
  frog: {Seat: {}, Walk: {speed: 2}, Hitbox: {size: 0.5}}
  rival: {extends: hero, Bot: {seek: [frog, p1]}}
"""


@pytest.mark.parametrize(("row", "unbound"), [("P.........", None), ("P........B", ["left"])])
def test_a_change_of_template_and_a_bots_unbound_action_replay(tmp_path, row, unbound):
    (tmp_path / "levels").mkdir()
    (tmp_path / "game.yaml").write_text("{include: [common], controls: {right: RIGHT}, terrain: common/floor}")
    (tmp_path / "levels/row.yaml").write_text(f"map: [{row}]{BECOMING}")
    session, recorder = recording(tmp_path, tmp_path / "play.yaml")
    for _ in range(20):
        session.round.simulation.hold({1: {"right": 1.0}})
    recorder.save()
    played = session.round.simulation.state()
    (scenario,) = yaml.safe_load((tmp_path / "play.yaml").read_text())["scenarios"]
    assert played["entities"][0]["template"] == "frog"
    assert "wait" not in scenario["script"]
    assert scenario.get("actions") == unbound
    assert same_ending(replayed(session, tmp_path / "play.yaml"), played)
    assert [case.run() for case in read_cases(session.game, tmp_path / "play.yaml")] == [None]
