"""Progress, bests and preferences, and how those of two copies merge."""

import json
from dataclasses import replace

import pytest

from ecs_games.frontend.keeping import Preferences
from ecs_games.runtime.playthrough import Playthrough
from tests.frontend.keeping.rig import Copy, edit, files

WAYS = {"score": "most", "time": "least"}
QUICK, RICH = "right*200", "left*25 right*200"


def win(copy, script, level="yard", **choice):
    copy.start(level, **choice).simulation.run(script)
    assert copy.simulation.over
    return copy.keeper.note_won(copy.simulation)


def prefer(copy, **changes):
    copy.keeper.set_preferences(replace(copy.keeper.preferences, **changes))
    copy.keeper.store.wait()
    return copy


def test_each_best_is_beaten_on_its_own(errand):
    copy = Copy(errand)
    assert win(copy, "wait*60 " + QUICK) == ["score", "time"]
    assert win(copy, QUICK) == ["time"]
    quickest = round(copy.tick / 60, 2)
    assert win(copy, RICH) == ["score"]
    assert win(copy, QUICK) == []
    copy.close()
    progress = Copy(errand).keeper.progress
    assert progress.bests("yard", "normal", WAYS) == {"score": 3, "time": quickest}
    assert progress.bests("yard", "easy", WAYS) == progress.bests("yard", "normal", {"score": "least"}) == {}
    assert (progress.has_won("yard"), progress.has_reached("hall")) == (True, False)


def test_changed_numbers_bots_and_outside_levels_set_no_best(errand):
    copy = Copy(errand)
    assert win(copy, QUICK, overrides={"hero.Walk.speed": 9}) == []
    assert win(copy, QUICK, errand / "levels/hall.yaml") == []
    assert copy.keeper.note_won(copy.start("roof", players=0).simulation) == []
    assert copy.keeper.progress.reached() == ["yard"]


def test_the_progress_of_two_copies_adds_up(errand):
    one, other = Copy(errand), Copy(errand)
    win(one, QUICK)
    quickest = round(one.tick / 60, 2)
    one.start("hall").close()
    assert win(other, RICH) == ["score"]
    win(other, QUICK, "roof")
    other.close()
    progress = Copy(errand).keeper.progress
    assert {level: progress.has_won(level) for level in progress.reached()} == {"yard": 1, "hall": 0, "roof": 1}
    assert progress.bests("yard", "normal", WAYS) == {"score": 3, "time": quickest}
    assert len(files("progress-*")) == 2


def test_a_level_begins_again_with_what_was_last_brought_to_it(errand):
    copy = Copy(errand)
    for script in (RICH, QUICK):
        win(copy, script)
        copy.go_on()
    copy.start("hall").close()
    later = Copy(errand)
    later.start("hall", arrival=later.keeper.progress.arrival("hall"))
    assert later.simulation.state()["counters"] == {"score": 2}
    assert later.keeper.progress.arrival("roof") is None


def test_a_counter_that_the_author_renames_leaves_the_other_bests(errand):
    win(copy := Copy(errand), QUICK)
    copy.close()
    edit(errand / "game.yaml", "score", "gold")
    assert win(Copy(errand), "wait*60 " + QUICK) == ["gold"]


def test_preferences_last_some_for_every_game_and_some_for_one(errand):
    shared = Preferences(0.25, 0.5, True, "pl", True, 2.5, True)
    chosen = replace(shared, difficulty="easy", players=2, bindings={"p2.left": ("J", "pad.x"), "right": ()})
    (copy := Copy(errand)).keeper.set_preferences(chosen)
    copy.close()
    assert Copy(errand).keeper.preferences == chosen
    assert Copy("crates").keeper.preferences == shared
    assert Copy(errand, profile="a phone").keeper.preferences == Preferences()


def test_a_copy_writes_only_the_preferences_that_were_changed_in_it(errand):
    prefer(Copy(errand), bindings={"left": ("A",), "jump": ("X",)})
    one, other = Copy(errand), Copy(errand)
    prefer(one, music_volume=0.5, language="pl", bindings={"left": ("J",)})
    prefer(other, muted=True, language="en", bindings={"left": ("A",), "jump": ("X",), "right": ("L",)})
    one.close()
    bindings = {"left": ("J",), "right": ("L",)}
    assert Copy(errand).keeper.preferences == Preferences(0.5, muted=True, language="en", bindings=bindings)


def test_a_setting_of_a_later_version_is_passed_on(errand):
    prefer(Copy(errand), muted=True)
    edit(files("preferences-*")[0], '"muted"', '"rumble"')
    prefer(prefer(Copy(errand), fullscreen=True), language="pl")
    assert json.loads(files("preferences-*")[-1].read_text())["entries"]["rumble"]["value"] is True


def test_a_preference_that_could_not_be_read_back_is_refused(errand):
    with pytest.raises(ValueError, match=r"music_volume cannot be 1\.5"):
        prefer(Copy(errand), music_volume=1.5)
    assert files() == []


def test_a_win_in_an_unlisted_room_is_its_stages_and_takes_the_time_of_both(errand):
    edit(errand / "game.yaml", "levels: [yard, hall, roof]", "levels: [yard, hall]\nunlisted: [roof]")
    edit(errand / "levels/hall.yaml", "map:", "edges: {left: roof}\nmap:")
    win(copy := Copy(errand), QUICK)
    in_the_yard = copy.tick
    (playthrough := Playthrough(copy.go_on().simulation)).run("left*45 right*200")
    assert playthrough.simulation.origin.level_name == "roof" and playthrough.simulation.over
    copy.keeper.note_won(playthrough.simulation)
    progress, ticks = copy.keeper.progress, playthrough.simulation.play_ticks - in_the_yard
    assert progress.bests("hall", "normal", WAYS) == {"score": 3, "time": round(ticks / 60, 2)}
    assert (progress.has_won("hall"), progress.has_won("roof"), progress.arrival("roof")) == (True, False, None)
