import pytest

from ecs_games.frontend.recording import Recorder, Replay
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.frontend.games import SIZE
from tests.frontend.playing import by_pointer

MAP = "#####\n#@$.#\n#####\n"


@pytest.fixture
def start(tmp_path):
    def open_file(maps, which="", **options):
        (tmp_path / "set.sok").write_text("".join(f"; {n}\n{rows}" for n, rows in enumerate(maps, 1)))
        return Session(LoadedGame("crates"), Choice(f"{tmp_path / 'set.sok'}{which}"), "en", **options)

    return open_file


def name(session):
    return session.round.simulation.state()["level"]


def offered(session):
    return [item.command for item in session.overlay(SIZE) if item.command]


def win(session):
    session.key("RIGHT", 1)
    session.key("RIGHT", 0)
    for _ in range(30):
        session.update(0.1)
    assert session.round.simulation.over


def test_the_levels_of_a_file_follow_in_order_to_its_end(start):
    session = start([MAP] * 2)
    win(session)
    assert (name(session), "next_level" in offered(session)) == ("set#1", True)
    session.command("next_level")
    win(session)
    assert (name(session), "next_level" in offered(session)) == ("set#2", False)


def test_many_levels_are_on_pages_that_open_at_the_one_being_played(start):
    session = start([MAP] * 300, "#77")
    session.command("menu")
    session.command("levels")
    first = [int(command[6:]) for command in offered(session) if command.startswith("level:")]
    assert 77 in first
    assert all(0 <= item.y <= SIZE[1] - item.height for item in session.overlay(SIZE) if item.command)
    by_pointer(session, "page>", f"level:{first[-1] + 1}")
    assert name(session) == f"set#{first[-1] + 1}"


def test_a_broken_level_does_not_bar_the_next(start):
    session = start([MAP, MAP.replace("$", "?"), MAP])
    win(session)
    session.command("next_level")
    assert (name(session), "not in the legend" in session.error) == ("set#1", True)
    session.command("next_level")
    assert (name(session), session.error) == ("set#3", None)


def test_a_recording_replays_when_the_collection_is_gone(start, tmp_path):
    recorder = Recorder(tmp_path / "take.yaml")
    win(start(["#@ #\n", "5#|#@$.#|5#\n"], "#2", on_round=recorder.follow))
    recorder.save()
    (tmp_path / "set.sok").unlink()
    replay = Replay(LoadedGame("crates"), tmp_path / "take.yaml", "en", True, lambda played: None)
    for _ in range(10):
        replay.update(0.1)
    assert replay.round.simulation.state()["outcome"] == "win"
