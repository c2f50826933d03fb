"""What levels have in common is read once, and still means in each level what that level makes of it."""

import pytest

from ecs_games.components.space import Hitbox
from ecs_games.errors import ContentError, Report
from ecs_games.loading.rule_reader import RuleReader
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.shared.outlook import by_type
from tests.loading.sample import GAME, LEVEL, TEMPLATES, write_game

COUNTING = TEMPLATES + "  rules: [{when: {touched: hero}, if: gems > 0, do: [{signal: rich}]}]\n"


def load(folder, second=LEVEL, **texts) -> LoadedGame:
    return LoadedGame(write_game(folder, {"levels/b.yaml": second}, **texts))


def compiled(game: LoadedGame, level: str, report: Report | None = None, **overrides):
    report = report or Report()
    return game.prepare(game.levels[level].read(report), Choice(seed=0, overrides=overrides), report)[0]


def test_a_level_builds_nothing_that_the_game_has_built(tmp_path, monkeypatch):
    game, built, build = load(tmp_path), [], RuleReader.build
    monkeypatch.setattr(RuleReader, "build", lambda *given: built.append(given[2]) or build(*given))
    compiled(game, "a")
    assert built == []
    compiled(game, "a", **{"coin.Hitbox.size": 0.2})
    assert built == [Hitbox]


def test_one_levels_change_does_not_reach_the_next(tmp_path):
    game = load(tmp_path, LEVEL + "templates: {coin: {Hitbox: {size: 0.2}}}\n")
    sizes = [by_type(compiled(game, level).templates.built["coin"])[Hitbox].rx for level in "abab"]
    assert sizes == [0.2, 0.1, 0.2, 0.1]


def test_a_name_that_a_level_takes_away_is_missed_there_alone(tmp_path):
    counted = GAME.replace("score: 0", "score: 0, gems: 0")
    game = load(tmp_path, LEVEL + "counters: {gems: null}\n", game=counted, templates=COUNTING)
    with pytest.raises(ContentError, match=r'templates\.yaml:7:39: there is no counter or timer "gems"'):
        compiled(game, "b")
    assert ("signal", "rich") in compiled(game, "a").reader.names.usage.offered


def test_each_level_hears_the_warnings(tmp_path):
    game = load(tmp_path, game=GAME.replace('hud: [{text: "Score: {score}"}]', "hud:\n  - text: Player #1"))
    for level in "ab":
        compiled(game, level, report := Report())
        assert [problem.message for problem in report.problems] == ["this text ends at the #, which starts a comment"]


def test_overrides_leave_nothing_behind(tmp_path):
    game = load(tmp_path)
    kept = len(game.sources.readings.known)
    for speed in range(1, 4):
        compiled(game, "a", **{"hero.Walk.speed": speed})
    assert len(game.sources.readings.known) == kept
