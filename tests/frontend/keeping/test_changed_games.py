"""Saves from before the author changed the game, and of levels from outside it."""

import shutil

import pytest

from ecs_games.components.appearance import Appearance
from ecs_games.components.map_art import MapArt
from ecs_games.errors import ContentError
from tests.frontend.keeping.rig import Copy, contents, edit, files
from tests.frontend.test_editors_levels import PLAYED, write_drawn
from tests.loading.sample import write_game

PLUGIN = """
from dataclasses import dataclass

@dataclass
class Mark:
    count: int = 0

def mark(world):
    world.spawn(Mark())

def register(registry):
    registry.component(Mark)
    registry.system(mark)
"""


@pytest.fixture
def in_the_hall(errand):
    """Saved with two coins from the yard, and a third from the hall."""
    copy = Copy(errand).start(difficulty="easy", seed=7).play("right*300")
    copy.keeper.note_won(copy.simulation)
    copy.go_on().play("right*65").close()
    assert copy.simulation.state()["counters"] == {"score": 3}
    return errand


def rename_coins(game):
    edit(game / "templates.yaml", "coin", "gem")
    edit(game / "game.yaml", "coin", "gem")


CHANGES = {
    "its map": lambda game: edit(game / "levels/hall.yaml", "c.P.c.F", "#.P.c.F"),
    "an entity": lambda game: edit(game / "levels/hall.yaml", "c.P.c.F", "..Pc..F"),
    "a template that is gone": rename_coins,
    "a difficulty that is gone": lambda game: edit(game / "game.yaml", "easy:", "gentle:"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_level_starts_afresh_with_what_the_players_brought(in_the_hall, change):
    CHANGES[change](in_the_hall)
    copy = Copy(in_the_hall).resume()
    state = copy.simulation.state()
    assert (state["level"], copy.tick, state["counters"], state["seed"]) == ("hall", 0, {"score": 2}, 7)
    assert copy.simulation.origin.choice.difficulty == ("normal" if "difficulty" in change else "easy")
    assert str(copy.notice) == "The level hall has changed since it was saved, so it starts afresh"
    assert (copy.keeper.progress.has_won("yard"), copy.notices(), files("*.damaged")) == (True, [], [])
    copy.play("wait").close()
    assert Copy(in_the_hall).ticks_on_offer() == [1]


def test_a_level_that_is_gone_gives_way_to_the_last_one_reached(in_the_hall):
    (in_the_hall / "levels/hall.yaml").unlink()
    edit(in_the_hall / "game.yaml", "yard, hall, roof", "roof, yard")
    copy = Copy(in_the_hall).resume()
    assert (copy.notice.key, copy.notice.values) == ("level_gone", {"level": "hall"})
    assert (copy.simulation.origin.level_name, copy.simulation.state()["counters"]) == ("yard", {"score": 2})


def test_a_change_to_another_level_or_to_a_comment_changes_nothing(in_the_hall):
    edit(in_the_hall / "levels/yard.yaml", "c.Pcc.F", "..P...F")
    edit(in_the_hall / "levels/hall.yaml", "map:", "# The hall.\nmap:")
    copy = Copy(in_the_hall).resume()
    assert (copy.notice, copy.tick) == (None, 65)


def test_a_level_that_the_author_has_broken_is_an_error_and_its_save_waits(in_the_hall):
    before = contents()
    edit(in_the_hall / "levels/hall.yaml", "map:", "mop:")
    copy = Copy(in_the_hall)
    with pytest.raises(ContentError, match=r"hall\.yaml:1"):
        copy.resume()
    copy.close()
    assert contents() == before


def test_a_seat_and_a_changed_number_that_are_gone_are_left_out(errand):
    edit(errand / "levels/roof.yaml", "..P", "P.P")
    Copy(errand).start("roof", players=2, overrides={"coin.Appearance.color": "red"}).play("wait").close()
    edit(errand / "levels/roof.yaml", "P.P", "..P")
    rename_coins(errand)
    copy = Copy(errand).resume()
    assert (copy.notice.key, copy.simulation.players, copy.simulation.origin.level_name) == ("level_afresh", 1, "roof")


def test_a_save_that_needs_a_plug_in_says_so_and_is_not_taken_for_damaged(errand, tmp_path):
    (plugin := tmp_path / "marks.py").write_text(PLUGIN)
    Copy(errand, plugins=[plugin]).start().play("wait*2").close()
    before = contents()
    with pytest.raises(ContentError, match=r"--plugin.*marks"):
        Copy(errand).resume()
    assert contents() == before
    assert Copy(errand, plugins=[plugin]).ticks_on_offer() == [2]


@pytest.fixture
def drawn(tmp_path, monkeypatch):
    """A Tiled map outside its game has been played by a relative path, and the working folder is now another."""
    game, cave = write_game(tmp_path, game=PLAYED, level="map: P"), write_drawn(tmp_path / "drawn")
    monkeypatch.chdir(cave.parent)
    first = Copy(game).start("cave.tmx").play("right*5").close()
    monkeypatch.chdir(tmp_path)
    return game, cave, first


def looks(copy):
    world = copy.simulation.world
    return [look.image for _, look in world.query(Appearance)], len(world.resource(MapArt).layers)


def test_an_editors_level_from_outside_goes_on_with_its_art(drawn):
    game, _, first = drawn
    for _ in range(2):
        copy = Copy(game).resume()
        assert (copy.notice, copy.digest, looks(copy)) == (None, first.digest, looks(first))
        copy.play("wait").close()
        first.simulation.run("wait")
    assert any(looks(first)[0]) and looks(first)[1]


def test_an_outside_level_whose_file_is_gone_goes_on_without_its_art(drawn):
    game, cave, first = drawn
    shutil.rmtree(cave.parent)
    for _ in range(2):
        copy = Copy(game).resume()
        assert (copy.notice, copy.digest, any(looks(copy)[0])) == (None, first.digest, False)
        copy.play("wait").close()
        first.simulation.run("wait")


def test_an_outside_level_that_has_changed_starts_afresh(drawn):
    game, cave, _ = drawn
    edit(cave, 'x="24"', 'x="32"')
    copy = Copy(game).resume()
    assert (copy.notice.key, copy.tick, copy.simulation.origin.file) == ("level_afresh", 0, cave)


def test_one_of_many_levels_in_an_outside_file_is_found_again(tmp_path):
    (pack := tmp_path / "pack#1.txt").write_text("#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n")
    Copy("crates").start(f"{pack}#2").play("right").close()
    copy = Copy("crates").resume()
    assert (copy.notice, copy.simulation.origin.choice.level) == (None, f"{pack}#2")
    assert copy.simulation.undo()
