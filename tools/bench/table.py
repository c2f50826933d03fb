"""The results as Markdown."""

from collections.abc import Mapping, Sequence

from tools.bench.rounds import Tally
from tools.bench.rows import LEAST_MEDIAN_RATE, LEAST_WORST_RATE, Row
from tools.bench.sides import Side

_HEADINGS = ("Row", "Work", "Ours", "Beside", "Theirs", "Ratio", "Target", "Met")


def markdown_line(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def markdown(headings: Sequence[str], lines: Sequence[Sequence[str]]) -> str:
    return "\n".join(map(markdown_line, (headings, ["---"] * len(headings), *lines)))


def results_table(rows: Sequence[Row], tallies: Mapping[Side, Tally]) -> str:
    return markdown(_HEADINGS, [_line(row, tallies) for row in rows])


def _line(row: Row, tallies: Mapping[Side, Tally]) -> list[str]:
    found = [tallies[side] for side in row.sides]
    ratio, met = ("", "not run") if any(tally.fault for tally in found) else _judge(row, found)
    beside = [row.other.label, _figure(row, found[1])] if row.other else ["", ""]
    return [row.name, row.work, _figure(row, found[0]), *beside, ratio, _target(row), met]


def _figure(row: Row, tally: Tally) -> str:
    if tally.fault:
        return tally.fault
    value = tally.best(row.figure)
    if row.figure == "bytes":
        return f"{value / 1e6:.2f} MB"
    if row.figure == "median":
        return f"{1 / value:.0f} fps, worst second {1 / tally.best('worst'):.0f}"
    unit, scale = ("s", 1.0) if value >= 1 else ("ms", 1e3) if value >= 1e-3 else ("µs", 1e6)
    return f"{value * scale:.3g} {unit}" if value * scale < 999 else f"{value * scale:.0f} {unit}"


def _target(row: Row) -> str:
    if row.other is None:
        return f"{LEAST_MEDIAN_RATE} fps, never under {LEAST_WORST_RATE}"
    return f"at most {row.at_most:g}×" if row.at_most else f"{row.faster:g}× as fast" if row.faster else "none"


def _judge(row: Row, found: Sequence[Tally]) -> tuple[str, str]:
    """The ratio, and whether the target is met."""
    ours = found[0].best(row.figure)
    if row.other is None:
        return "", _word(1 / ours >= LEAST_MEDIAN_RATE and 1 / found[0].best("worst") >= LEAST_WORST_RATE)
    if len({tally.results[0].renderer for tally in found} - {""}) > 1:
        return "", "not comparable: " + " and ".join(tally.results[0].renderer for tally in found)
    cost = ours / found[1].best(row.figure)
    if row.at_most:
        return f"{cost:.2f}×", _word(cost <= row.at_most)
    return f"{1 / cost:.2f}× as fast", _word(1 / cost >= row.faster) if row.faster else ""


def _word(met: bool) -> str:
    return "yes" if met else "**no**"
