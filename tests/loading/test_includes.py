import json

import pytest

from tests.loading.sample import GAME, LEVEL, assert_only, problems_of, write_game
from tests.machine import make_link


def write_kit(folder, settings="{}"):
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(settings)
    (folder / "templates.yaml").write_text("gem: {Hitbox: {}}")


def including(root, name):
    """A game at games/hunt that needs the template kit/gem."""
    game = GAME.replace("[common]", f"[common, {json.dumps(name.format(root=root))}]")
    return write_game(root / "games", game=game, level=LEVEL + "legend: {o: kit/gem}")


@pytest.mark.parametrize(
    ("place", "name"),
    [
        ("games/kit", "kit"),
        ("games/kit", "../kit"),
        ("games/kit", "../../games/kit/"),
        ("games/kit", "{root}/games/kit"),
        ("games/hunt/kit", "kit"),
        ("games/hunt/parts/kit", "./parts/kit"),
        ("games/hunt/parts/kit", "../hunt/parts/kit"),
    ],
)
def test_a_folder_beside_or_within_loads_however_it_is_spelt(tmp_path, place, name):
    write_kit(tmp_path / place)
    assert problems_of(including(tmp_path, name)) == []


@pytest.mark.parametrize(
    ("place", "name"),
    [
        ("kit", "../../kit"),
        ("kit", "../kit"),
        ("kit", "{root}/kit"),
        ("games/private/kit", "private/kit"),
        ("games", ".."),
    ],
)
def test_any_other_folder_is_refused_and_not_read(tmp_path, place, name):
    write_kit(tmp_path / place, "password: [hunter2")
    found = problems_of(including(tmp_path, name))
    assert_only(found, "", "game.yaml:1:19:", "not beside or within", str(tmp_path / place))


@pytest.mark.parametrize("place", ["games/kit", "games/hunt/kit"])
def test_a_link_that_leads_out_is_refused(tmp_path, place):
    write_kit(tmp_path / "kit")
    game = including(tmp_path, "kit")
    make_link(tmp_path / place, tmp_path / "kit")
    assert_only(problems_of(game), "game.yaml:1:19:", "not beside or within")


def test_a_game_that_is_reached_by_a_link_includes_what_is_beside_its_real_folder(tmp_path):
    write_kit(tmp_path / "games/kit")
    make_link(tmp_path / "shortcut", including(tmp_path, "kit"))
    assert problems_of(tmp_path / "shortcut") == []


def test_an_included_game_cannot_reach_further(tmp_path):
    write_kit(tmp_path / "far")
    write_kit(tmp_path / "games/kit", "include: [../../far]")
    assert_only(problems_of(including(tmp_path, "kit")), str(tmp_path / "games/kit/game.yaml"), "not beside or within")


def test_an_included_game_can_reach_what_its_includer_can(tmp_path):
    write_kit(tmp_path / "games/base")
    write_kit(tmp_path / "games/hunt/parts/kit", "include: [../../../base]")
    assert problems_of(including(tmp_path, "parts/kit")) == []
