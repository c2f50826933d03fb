"""A squeezed body gets `crushed`, once, and is never pushed through."""

from tests.systems.properties.oracle import SLACK, between
from tests.systems.properties.trials import over_seeds, run_trials

SIZE, ANVIL = 14, 10
"""The map is a square. Lengths count from the edge that the press starts at, and the anvil's face is this far."""
ANVILS = ("wall", "edge", "platform")
WAYS = {"right": (0, 1), "left": (0, -1), "down": (1, 1), "up": (1, -1)}


def squeeze(trial):
    way, anvil = trial.in_turn(*WAYS), trial.in_turn(*ANVILS)
    (axis, sign), face = WAYS[way], SIZE if anvil == "edge" else ANVIL

    def rect(near, far, across):
        low, high = (near, far) if sign > 0 else (SIZE - far, SIZE - near)
        return between(low, 8 - across, high, 8) if axis == 0 else between(7 - across / 2, low, 7 + across / 2, high)

    def along(box):
        return (box.low(axis), box.high(axis)) if sign > 0 else (SIZE - box.high(axis), SIZE - box.low(axis))

    line = ANVIL if sign > 0 else SIZE - ANVIL - 1
    trial.draw(
        SIZE, SIZE, lambda *at: "#" if (anvil == "wall" and at[axis] == line) or (axis, at[1]) == (0, 8) else "."
    )
    length, nose, speed = trial.number(0.2, 1.5), face - trial.number(3, 5), trial.one_of(8, trial.number(8, 150))
    stops_short = trial.chance(0.25)
    travel = face - nose - length + (-trial.one_of(0, 0.01, 0.5) if stops_short else trial.number(0.01, 2))
    point = [sign * travel, 0] if axis == 0 else [0, sign * travel]
    drives = [{"Path": {"points": [point], "speed": speed, "pause": 5}}]
    drives += [] if stops_short else [{"Velocity": {"xy"[axis]: sign * speed}}]
    start = nose + trial.number(0, 1.4)
    body = {"Gravity" if trial.chance(0.6) else "Velocity": {}}
    things = [
        ("press", rect(nose - trial.number(0.1, 2), nose, 2), trial.solid_platform() | trial.one_of(*drives)),
        ("body", rect(start, start + length, trial.number(0.2, 1.5)), body),
    ]
    if anvil == "platform":
        things.append(("anvil", rect(face, face + trial.number(0.1, 1), 3), trial.solid_platform()))
    trial.dice.shuffle(things)
    for name, box, parts in things:
        trial.put(name, box, **parts)
    trial.await_events("crushed")
    trial.start()
    crushes, ids = [], trial.ids()
    for _ in range(50):
        heard = [event for event in trial.step() if event["type"] == "crushed"]
        rects = trial.rects()
        nose, (near, far) = along(rects["press"])[1], along(rects["body"])
        assert nose - SLACK <= near and far <= face + SLACK
        assert not heard or face - nose < length + SLACK
        crushes += [(event["entity"], event["other"]) for event in heard]
    assert crushes == ([] if stops_short else [(ids["body"], ids["press"])])
    return {"spared"} if stops_short else {way, anvil, "side" if trial.side_view else "above"}


@over_seeds(16)
def test_a_squeezed_body_is_crushed_and_stays_between(seeds):
    run_trials(squeeze, seeds, *WAYS, *ANVILS, "spared", "side", "above")
