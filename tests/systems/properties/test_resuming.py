"""A snapshot or a save in mid-run goes on as the play itself does."""

from ecs_games.components.wrapping import Wrap
from tests.runtime.plays import through_json
from tests.systems.properties import crowds
from tests.systems.properties.trials import over_seeds, run_trials, yard


def interrupted(trial):
    crowds.fill(trial)
    trial.await_events("bumped", "crushed", "touched", "touch_ended")
    play = trial.start()
    keys = [trial.one_of(*crowds.KEYS) if play._simulation.players else "wait" for _ in range(crowds.TICKS)]
    cut = trial.dice.randrange(5, crowds.TICKS - 15)
    play.run(" ".join(keys[:cut]))
    snapshot, resumed, rest = play.snapshot(), yard().resume(through_json(play.save())), " ".join(keys[cut:])
    seen = {"wrapping"} if play.world.query(Wrap) else set()
    events, end = play.run(rest), play.digest()
    assert (resumed.run(rest), resumed.digest()) == (events, end)
    play.restore(snapshot)
    assert (play.run(rest), play.digest()) == (events, end)
    return seen | {event["type"] for event in events}


@over_seeds(2)
def test_the_future_is_the_same(seeds):
    run_trials(interrupted, seeds, "wrapping", "bumped", "landed", "touched", "touch_ended")
