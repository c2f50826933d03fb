"""Runs the sides in turn, round by round, so that a drifting machine touches all alike."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.bench.display import NO_DISPLAY, has_display
from tools.bench.sides import Result, Side, SideError, run_side


@dataclass
class Tally:
    results: list[Result] = field(default_factory=list)
    fault: str = ""
    """Why it has no figures."""
    failed: bool = False
    """Whether it broke, rather than being unavailable here."""

    def best(self, figure: str) -> float:
        """Other work on the machine only ever adds time, so the least is the figure that repeats."""
        return min(result.figures[figure] for result in self.results)


def run_rounds(sides: Sequence[Side], rounds: int, env: Mapping[str, str], pictures: Path | None) -> dict[Side, Tally]:
    tallies = {side: Tally(fault=_lack(side, env)) for side in sides}
    for number in range(rounds):
        print(f"round {number + 1} of {rounds}", file=sys.stderr)
        for side in reversed(tallies) if number % 2 else tallies:
            tally = tallies[side]
            if tally.fault:
                continue
            try:
                if side.rehearse and not number:
                    run_side(side, env)
                tally.results.append(run_side(side, env, pictures))
            except SideError as error:
                tally.fault, tally.failed = str(error), True
    return tallies


def _lack(side: Side, env: Mapping[str, str]) -> str:
    if not side.installed:
        return f'{side.peer} is not installed: `pip install -e ".[bench]"`'
    return NO_DISPLAY if side.display and not has_display(env) else ""
