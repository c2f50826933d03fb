import sys
import time

import click

from ecs_games.cli.options import Launch, starts_a_level
from ecs_games.solver import solve
from ecs_games.solver.answers import DEFAULT_BUDGET, Budget

_QUIET_SECONDS = 2.0


@click.command("solve")
@starts_a_level
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="N",
    help="The most positions to search, or ticks to play.",
)
def command(launch: Launch, budget: int) -> None:
    """Print a script that wins a level, or say why there is none.

    Exits with 1 if it has proved that there is none, and with 3 if it is undecided.
    """
    last_shown = time.monotonic()

    def show_progress(spent: int) -> None:
        nonlocal last_shown
        if time.monotonic() > last_shown + _QUIET_SECONDS:
            last_shown = time.monotonic()
            print(f"searching: {spent:,} of {budget:,}", file=sys.stderr, flush=True)

    answer = solve(launch.start(), Budget(budget, show_progress))
    if answer.verdict == "won":
        print(answer.text)
        if answer.caveat:
            print(answer.caveat, file=sys.stderr)
    elif answer.verdict == "impossible":
        print(f"the level cannot be won: {answer.text}", file=sys.stderr)
        sys.exit(1)
    else:
        print(f"undecided: {answer.text}", file=sys.stderr)
        if launch.game.plugins and " may " in answer.text:
            print('a plug-in can say what the solver may assume of it: see "solver" in the manual', file=sys.stderr)
        sys.exit(3)
