import functools
import json
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from ecs_games.cli.options import Launch, read_output, read_size, starts_a_level
from ecs_games.errors import CallError, Problem
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.simulation import Moment, Simulation
from ecs_games.runtime.state import describe_dialogue
from ecs_games.runtime.tracing import TracedPlay

_GIF_SIDE = 800


@click.command("sim")
@starts_a_level
@click.option("--resume", is_flag=True, help="Go on from the player's saved game, which stays as it is.")
@click.option("--script", default="", metavar="TEXT", help='Steps to play, such as "right*30 up+fire*20".')
@click.option(
    "--ticks",
    type=click.IntRange(0, 999_999_999),
    default=0,
    metavar="N",
    help="Ticks to run after the script.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the state and the events as JSON.")
@click.option("--trace", is_flag=True, help="Say which rules ran, and why the others did not.")
@click.option("--screenshot", callback=read_output, metavar="FILE.png", help="Save a picture of the end.")
@click.option("--gif", callback=read_output, metavar="FILE.gif", help="Save an animation of the run.")
@click.option("--size", callback=read_size, metavar="WxH", help="Of the pictures, in pixels.")
def command(
    launch: Launch,
    resume: bool,
    script: str,
    ticks: int,
    as_json: bool,
    trace: bool,
    screenshot: Path | None,
    gif: Path | None,
    size: tuple[int, int] | None,
) -> None:
    """Play a script without a window, and print the result."""
    simulation = _resume(launch) if resume else launch.start()
    playthrough = Playthrough(simulation)
    playthrough.check(script)
    say = functools.partial(print, file=sys.stderr if as_json else sys.stdout)
    if trace:
        traced = _trace_from(simulation.snapshot(), say) if resume else TracedPlay(simulation.origin, say)
        playthrough = traced.playthrough
    window = simulation.level.settings.window
    if screenshot or gif:
        from ecs_games.frontend.pictures import Photographer

        shrink = min(1.0, _GIF_SIDE / max(window))
        film_size = size or (round(window[0] * shrink), round(window[1] * shrink))
        photographer = Photographer(
            playthrough.simulation, simulation.language(launch.lang), film_size if gif else None
        )
        playthrough.on_arrival = photographer.follow
    events = playthrough.run(script) + playthrough.run(f"wait*{ticks}")
    first, simulation = simulation, playthrough.simulation
    if trace:
        never = traced.never_reached()
        say("", "Rules that were never reached:" if never else "Every rule was reached.", *never, "", sep="\n")
    if screenshot:
        photographer.save_picture(screenshot, size or window)
    if gif:
        photographer.save_film(gif)
        if photographer.speed_up > 1:
            print(
                f"the run is long, so {gif} shows it at {photographer.speed_up} times the speed",
                file=sys.stderr,
            )
    state = simulation.state(launch.lang)
    if as_json:
        print(json.dumps(state | {"events": events}))
    else:
        summary = f"tick {state['tick']}, seed {state['seed']}, outcome: {state['outcome'] or 'none yet'}"
        where = "" if simulation.origin.level_name == first.origin.level_name else f"level {state['level']}, "
        print(simulation.text(), "", *state["hud"], where + summary, *describe_dialogue(state), sep="\n")


def _resume(launch: Launch) -> Simulation:
    from ecs_games.frontend.keeping.disk import player_keeper

    context = click.get_current_context()
    for option in context.command.params:
        is_given = context.get_parameter_source(option.name or "") is click.ParameterSource.COMMANDLINE
        if is_given and option.name in ("level", "seed", "players", "difficulty", "settings"):
            raise click.UsageError(f"--resume cannot go with {option.opts[0]}, since the saved game has its own")
    keeper = player_keeper(launch.game, read_only=True)
    resumed = keeper.resume()
    for notice in [*keeper.take_notices(), *([resumed.notice] if resumed and resumed.notice else [])]:
        print(f"warning: {notice}", file=sys.stderr)
    if resumed is None:
        message = f'"{launch.game.name}" has no saved game to go on with in {keeper.store.place_of(keeper.folder)}'
        raise CallError(Problem(None, message, "play it with run first, or name another folder in ECS_GAMES_HOME"))
    return resumed.simulation


def _trace_from(moment: Moment, say: Callable[[str], None]) -> TracedPlay:
    """What the rules did as the level started is not told, since that was before the save."""
    is_restored = False
    traced = TracedPlay(moment.origin, lambda line: say(line) if is_restored else None)
    traced.simulation.restore(replace(moment, origin=traced.simulation.origin))
    is_restored = True
    return traced
