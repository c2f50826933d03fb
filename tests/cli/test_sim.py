import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import ecs_games
from ecs_games.frontend import pictures
from tests.machine import python
from tests.slow import slow_after


@pytest.fixture
def sim(cli):
    Path("flat.yaml").write_text('map: ["......", "######"]\nentities: [{template: player, at: [0, 0]}]')
    return lambda *arguments: cli("sim", "ladders", "--level", "flat.yaml", "--seed", 7, *arguments)


def player_x(result):
    return json.loads(result.out)["entities"][0]["Position"]["x"]


def test_sim_prints_the_map_with_its_entities(sim):
    result = sim("--script", "right*30")
    assert (result.status, result.err) == (0, "")
    assert result.out.startswith("..1...\n######\n")
    assert "(2.50, 0.50)" in result.out
    assert "tick 30, seed 7" in result.out


def test_json_is_the_python_interfaces_state_with_the_events(cli):
    play = ecs_games.load("ladders").start("towers", seed=5, players=2, difficulty="hard")
    events = play.run("fire+p2.left*20 wait*40")
    flags = ["--level", "towers", "--seed", 5, "--players", 2, "--difficulty", "hard"]
    result = cli("sim", "ladders", *flags, "--script", "fire+p2.left*20", "--ticks", 40, "--json")
    assert events
    assert json.loads(result.out) == play.state() | {"events": events}


def test_ticks_run_after_the_script_with_nothing_held(sim):
    result = sim("--script", "right*15", "--ticks", 45, "--json")
    assert (json.loads(result.out)["tick"], player_x(result)) == (60, pytest.approx(1.5))


def test_set_changes_values_and_can_be_repeated(sim):
    result = sim("--set", "player.Walk.speed=8", "--set", "player.Health.max=5", "--script", "right*15", "--json")
    assert player_x(result) == pytest.approx(2.5)
    assert json.loads(result.out)["entities"][0]["Health"]["max"] == 5


def test_lang_chooses_the_texts_and_the_default_is_the_games_own(sim):
    assert "frags" in sim("--lang", "en").out
    assert sim().out == sim("--lang", "pl").out != sim("--lang", "en").out


def test_a_drawn_seed_is_shown_on_stderr_and_repeats_the_run(cli):
    first = cli("sim", "ladders", "--ticks", 30, "--json")
    seed = re.fullmatch(r"seed: (\d+)\n", first.err)[1]
    again = cli("sim", "ladders", "--ticks", 30, "--json", "--seed", seed)
    assert (again.out, again.err) == (first.out, "")


def test_a_plugins_system_runs(sim):
    Path("wind.py").write_text(
        "from ecs_games.components import Position\n"
        "def blow(world):\n"
        "    world.query(Position)[0][1].x += 1\n"
        "def register(registry):\n"
        "    registry.system(blow)\n"
    )
    assert player_x(sim("--plugin", "wind.py", "--ticks", 2, "--json")) == 2.5


@pytest.mark.usefixtures("opengl")
def test_a_screenshot_shows_the_end_and_leaves_the_output_alone(sim):
    assert sim("--screenshot", "start.png").status == 0
    assert sim("--screenshot", "end.png", "--script", "right*30") == sim("--script", "right*30")
    with Image.open("start.png") as start, Image.open("end.png") as end:
        assert (end.format, end.size) == ("PNG", (1280, 720))
        assert (np.asarray(start) != np.asarray(end)).any()


@pytest.mark.usefixtures("opengl")
def test_a_gif_plays_at_the_games_speed_in_the_size_asked_for(sim):
    assert sim("--gif", "a.gif", "--screenshot", "a.png", "--size", "161x90", "--script", "right*30").status == 0
    with Image.open("a.gif") as film, Image.open("a.png") as picture:
        assert film.size == picture.size == (161, 90)
        times = [film.seek(index) or film.info["duration"] for index in range(film.n_frames)]
    assert sum(times[:-1]) == pytest.approx(500, abs=50)


@pytest.mark.usefixtures("opengl")
def test_a_long_gif_is_sped_up_and_says_so(sim, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_FRAMES", 4)
    assert "4 times the speed" in sim("--gif", "a.gif", "--size", "64x64", "--script", "right*40").err
    with Image.open("a.gif") as film:
        assert 2 < film.n_frames <= 5


@pytest.mark.slow
@pytest.mark.parametrize("flags", slow_after(1, [[], ["--json"], ["--level", "żółw"]]), ids=["text", "json", "error"])
def test_an_ascii_console_is_no_obstacle(flags):
    done = python("-m", "ecs_games", "sim", "ladders", "--seed", 1, *flags, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == (2 if "--level" in flags else 0)
    assert "Traceback" not in done.stderr
    assert (done.stdout + done.stderr).isascii()
    if "--json" in flags:
        assert json.loads(done.stdout)["hud"] == ecs_games.load("ladders").start(seed=1).state()["hud"]
