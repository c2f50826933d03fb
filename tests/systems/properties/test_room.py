"""No body ends a tick inside a wall or a platform, however it came there."""

from ecs_games.components.wrapping import Wrap
from tests.systems.properties import crowds
from tests.systems.properties.oracle import edges, images, is_shut_in, tiles
from tests.systems.properties.trials import over_seeds, run_trials


def pieces(trial, name, rect):
    return images(rect, trial.rows) if trial.play.world.has(trial.ids()[name], Wrap) else [rect]


def crowd(trial):
    mishaps, seen = crowds.fill(trial), set()
    trial.start()
    for tick in range(1, crowds.TICKS + 1):
        before, rows = trial.rects(), trial.rows
        trial.step(trial.one_of(*crowds.KEYS) if trial.play._simulation.players else "wait")
        rects, terrain = trial.rects(), tiles(trial.rows)
        bodies = {name: rect for name, rect in rects.items() if not name.startswith("slab")}
        slabs = [piece for name in rects.keys() - bodies.keys() for piece in pieces(trial, name, rects[name])]
        for name, rect in bodies.items():
            shown = pieces(trial, name, rect)
            wraps = trial.play.world.has(trial.ids()[name], Wrap)
            walls = terrain + slabs + ([] if wraps else edges(rows))
            if not shown or any(piece.hits(walls) for piece in shown):
                # It is never put through a wall, so one that outgrows a closed cave is crushed there.
                assert is_shut_in(rect, trial.rows, wraps), (name, rect)
                crushed = [event["entity"] for event in trial.step() if event["type"] == "crushed"]
                assert trial.ids()[name] in crushed
                return seen | {"shut in"}
            if name in before and tick not in mishaps:
                seen.update(["wrapped"] * (abs(rect.x - before[name].x) > crowds.WIDTH - 2))
                seen.update(["shoved"] * bool(before[name].hits(slabs)))
                seen.update(["astride the edge"] * (len(shown) > 1))
        if (mishap := mishaps.get(tick)) and was_wedged(trial, mishap, before, terrain + slabs, rows):
            seen.add(mishap.kind)
    return seen


def was_wedged(trial, mishap, before, walls, old_rows):
    """Whether the mishap, left as it was, would have put a body in a wall."""
    if mishap.kind == "walled in":
        return trial.rows != old_rows
    rects, first_name = trial.rects(), mishap.tag.replace("number", "body")
    rect = rects["newcomer" if mishap.kind == "spawned" else first_name if first_name in rects else "giant"]
    if mishap.kind in ("spawned", "moved"):
        return bool(rect.at(mishap.cell[0] + 0.5, mishap.cell[1] + 0.5).hits(walls))
    return bool(rect.at(*before[first_name][:2]).hits(walls))


@over_seeds(5)
def test_no_body_ends_a_tick_inside_anything(seeds):
    run_trials(crowd, seeds, *crowds.MISHAPS, "wrapped", "shoved", "astride the edge")


def test_a_body_that_outgrows_a_closed_cave_is_crushed():
    run_trials(crowd, [1123], "shut in")


def test_a_platform_that_is_walled_in_puts_aside_the_bodies_where_it_comes_out():
    run_trials(crowd, [2023, 2043])
