"""Times us and other Python engines on the same work, and prints a Markdown table."""

import argparse
import sys
from pathlib import Path

from tools.bench.display import environment
from tools.bench.machine import describe_machine
from tools.bench.rounds import run_rounds
from tools.bench.rows import Row, all_rows, choose_rows
from tools.bench.sides import SideError, run_side
from tools.bench.table import results_table


def compare(rows: list[Row], rounds: int, pictures: Path | None) -> int:
    sides = [side for row in rows for side in row.sides]
    with environment(any(side.display and side.installed for side in sides)) as env:
        tallies = run_rounds(sides, rounds, env, pictures)
    print(results_table(rows, tallies), f"Each side's best round of {rounds}.", sep="\n\n", end="\n\n")
    print(describe_machine())
    return int(any(tally.failed for tally in tallies.values()))


def profile(rows: list[Row]) -> int:
    for side in dict.fromkeys(row.ours for row in rows):
        try:
            with environment(side.display) as env:
                print(f"{side.name}: {run_side(side, env, profile=True).profile}")
        except SideError as error:
            print(error, file=sys.stderr)
            return 1
    return 0


def main(arguments: list[str] | None = None) -> int:
    """The status is 1 if a side broke. A missed target or a missing peer is only a result."""
    names = ", ".join(row.name for row in all_rows())
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__, epilog=f"rows: {names}")
    parser.add_argument("rows", nargs="*", metavar="ROW", help="a row, or the first word of several (default: all)")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="how often each side runs (default: 5)")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="save the last frame of each side there")
    parser.add_argument("--profile", metavar="ROW", help="print a profile of our side instead")
    flags = parser.parse_args(arguments)
    if flags.rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        rows = choose_rows([flags.profile] if flags.profile else flags.rows)
        if flags.pictures:
            flags.pictures.mkdir(parents=True, exist_ok=True)
    except (LookupError, OSError) as error:
        parser.error(str(error))
    return profile(rows) if flags.profile else compare(rows, flags.rounds, flags.pictures)


if __name__ == "__main__":
    sys.exit(main())
