"""Our workloads run and do their work. Nothing here depends on how long they take."""

import os
from dataclasses import replace

import pytest
from PIL import Image

from tools.bench import course, stamina
from tools.bench.__main__ import main
from tools.bench.ours import bodies, games, movers, steps, tile_map
from tools.bench.rounds import Tally, run_rounds
from tools.bench.rows import Row, choose_rows
from tools.bench.scrolling import Landscape
from tools.bench.sides import Result, Side, run_side
from tools.bench.table import results_table
from tools.bench.workload import Workload, WorkNotDoneError, summarise, time_steps, verify, warm_up

US, THEM = Side("ours", "ours.bodies:patrol", (20,)), Side("theirs", "peers.nothing:run", peer="no_such_peer")


def run(work, count):
    work = replace(work, least=count, most=count)
    warm_up(work)
    verify(work, len(time_steps(work)))


def tally(*means):
    return Tally([Result({"mean": mean}, "") for mean in means])


@pytest.mark.parametrize("make", [bodies.patrol, bodies.churn, bodies.memory])
def test_bodies_patrol_and_stay_on_their_platforms(make):
    run(make(150), 90)


def test_bodies_that_stand_still_or_fall_are_noticed():
    planned = course.walkers(10)
    with pytest.raises(WorkNotDoneError, match="did not move"):
        course.check_walkers(planned, [(one.x, one.platform.top - course.SIZE / 2) for one in planned])
    with pytest.raises(WorkNotDoneError, match="does not stand"):
        course.check_walkers(planned, [(one.x, one.y + 4) for one in planned])


def test_a_blank_picture_is_noticed():
    with pytest.raises(WorkNotDoneError, match="blank"):
        run(Workload(lambda: None, picture=lambda: Image.new("RGB", (8, 8), "navy")), 1)


def test_the_porter_takes_random_steps():
    run(steps.crates(), 100)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "argument"),
    [(movers.sprites, 300), (movers.cubes, 300), (games.maze_load, 12), (games.maze_frames, 12)],
)
def test_frames_are_drawn(opengl, make, argument):
    with opengl:
        run(make(argument), 1)


@pytest.mark.slow
def test_a_scrolling_map_is_drawn_pixel_for_pixel(opengl):
    with opengl:
        run(tile_map.scroll(40, 24), 40)


def test_a_map_that_lags_by_a_frame_is_noticed():
    landscape = Landscape(40, 24)
    work = landscape.workload(lambda left, top: None, lambda: landscape.picture(7), "")
    work.check(7)
    with pytest.raises(WorkNotDoneError, match="not that part of the map"):
        work.check(8)


@pytest.mark.slow
def test_a_game_is_drawn_at_its_own_size(opengl):
    with opengl:
        work = games.frames("blob-wars")
        warm_up(work)
        assert work.picture().size == (540, 960)


@pytest.mark.slow
def test_start_up_ends_at_a_frame_in_a_window(display):
    [row] = choose_rows(["start-up"])
    assert "start_up" in run_side(row.ours, os.environ | {"DISPLAY": display.name}).figures


def test_the_worst_second_is_the_slowest_run_of_sixty_frames():
    assert summarise([1] * 100 + [4] * 30 + [1] * 100) == {"mean": 320 / 230, "median": 1, "worst": 2.5}


@pytest.mark.parametrize(
    ("target", "ending"),
    [
        ({"faster": 3}, "| 4.00× as fast | 3× as fast | yes |"),
        ({"faster": 5}, "| 4.00× as fast | 5× as fast | **no** |"),
        ({"at_most": 0.2}, "| 0.25× | at most 0.2× | **no** |"),
    ],
)
def test_a_row_is_judged_by_each_sides_best_round(target, ending):
    table = results_table([Row("row", "Work", US, THEM, **target)], {US: tally(3, 2, 90), THEM: tally(8, 11, 12)})
    assert table.endswith(f"| 2 s | theirs | 8 s {ending}")


@pytest.mark.slow
def test_a_missing_peer_says_how_to_install_it():
    tallies = run_rounds([US, THEM], 1, os.environ, None)
    assert tallies[US].results
    assert not tallies[THEM].failed
    table = results_table([Row("row", "Work", US, THEM, faster=2)], tallies)
    assert 'no_such_peer is not installed: `pip install -e ".[bench]"`' in table


def test_rows_are_chosen_by_name_or_first_word(capsys):
    assert [row.name for row in choose_rows(["churn", "bodies"])] == ["bodies-arcade", "bodies-pymunk", "churn"]
    with pytest.raises(SystemExit, match="2"):
        main(["bodys"])
    assert 'there is no row "bodys"' in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ladders", "crates"])
def test_stamina_plays_for_the_time_asked(opengl, game):
    with opengl:
        outcome = stamina.endure(game, 240, seed=1)
    assert (outcome.error, outcome.ticks, len(outcome.memory)) == ("", 240, 3)
