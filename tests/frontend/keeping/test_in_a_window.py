"""`run` on a display, and what it leaves in the player's folder."""

import signal

import pytest

from tests.frontend.keeping.rig import Copy, contents, files
from tests.machine import wait_for

pytestmark = pytest.mark.slow


def test_a_game_that_is_killed_goes_on_from_what_it_saved_by_itself(display, errand):
    keeper = Copy(errand, read_only=True).keeper
    window = display.run(errand, "--level", "roof", "--seed", 1)
    window.hold("Left")
    window.until(lambda frame: frame.x() < 2.4)
    window.release("Left")
    stood = window.settle()
    wait_for(lambda: (play := keeper.under_way()) and play.document["ticks"] >= stood.tick)
    window.process.kill()
    assert window.wait() == -signal.SIGKILL
    resumed = display.run(errand, "--resume").now()
    assert (resumed.level, resumed.x(), resumed.tick >= stood.tick) == ("roof", stood.x(), True)


def test_watching_and_replaying_write_nothing_where_playing_does(display, errand, tmp_path):
    def play(*flags):
        window = display.run(errand, *flags)
        window.hold("Right")
        window.until(lambda frame: frame.state["outcome"] == "win")
        window.release("Right")
        assert window.close() == 0

    (take := tmp_path / "take.yaml").write_text("scenarios: [{name: a win, level: hall, script: right*200}]")
    play("--seed", 1)
    before = contents()
    assert files("play-*") and files("progress-*")
    play("--watch", "--level", "hall")
    play("--replay", take)
    assert contents() == before
