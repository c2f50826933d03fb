"""Measures the solver on the first Microban levels, on default mazes and on the platformer."""

import argparse
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.solver import solve
from ecs_games.solver.answers import Answer, Budget

HOPPERS_COURSES = ("meadow", "treetops", "lagoon", "quarry", "pass")
"""Its other levels need switches, wind or a fight, which the solver does not plan."""
MAZES = 20


def read_fewest_moves(path: Path) -> dict[int, int]:
    """By level number, from lines of two columns."""
    rows = (line.split() for line in path.read_text(encoding="utf-8").splitlines() if line[:1].isdigit())
    return {int(level): int(moves) for level, moves in rows}


def timed(loaded: LoadedGame, choice: Choice) -> tuple[Answer, float]:
    """The answer, and the CPU seconds that it took to start the level and solve it."""
    start = time.process_time()
    answer = solve(loaded.start(choice), Budget())
    return answer, time.process_time() - start


def solve_maps(collection: Path, numbers: Iterable[int]) -> Iterator[tuple[Answer, float]]:
    crates = LoadedGame("crates")
    return (timed(crates, Choice(f"{collection}#{number}", seed=0)) for number in numbers)


def summary(results: list[tuple[Answer, float]]) -> str:
    solved = sum(answer.verdict == "won" for answer, _ in results)
    return f"{solved} of {len(results)} solved, worst {max(seconds for _, seconds in results):.2f} CPU seconds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path, metavar="MICROBAN_XSB", help="Microban, by David W. Skinner")
    parser.add_argument("moves", type=Path, metavar="MOVES_TSV", help="level numbers and their fewest moves")
    arguments = parser.parse_args()

    fewest = read_fewest_moves(arguments.moves)
    results = list(solve_maps(arguments.collection, fewest))
    lengths = [len(answer.text.split()) if answer.verdict == "won" else None for answer, _ in results]
    matches = sum(length == moves for length, moves in zip(lengths, fewest.values(), strict=True))
    print(f"Microban: {summary(results)}, {matches} in the fewest moves", flush=True)

    maze = LoadedGame("maze")
    print(f"Mazes: {summary([timed(maze, Choice(seed=seed)) for seed in range(MAZES)])}", flush=True)

    hopper = LoadedGame("hopper")
    for level in HOPPERS_COURSES:
        print(f"Hopper, {level}: {summary([timed(hopper, Choice(level, seed=0))])}", flush=True)


if __name__ == "__main__":
    main()
