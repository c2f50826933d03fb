import gc

import pytest

from ecs_games.ecs.collector import collector_paused


def test_the_pause_can_end_early():
    with collector_paused() as end_pause:
        assert not gc.isenabled()
        end_pause()
        assert gc.isenabled()


def test_the_pause_ends_after_an_error():
    with pytest.raises(KeyError), collector_paused():
        raise KeyError
    assert gc.isenabled()


def test_a_collector_that_was_off_stays_off():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
