"""Measures the solver on Microban, on default mazes and on the platformer."""

import argparse
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.solver import solve
from ecs_games.solver.answers import Answer, Budget

HOPPERS_COURSES = ("meadow", "treetops", "lagoon", "quarry", "pass")
"""Its other levels need switches, wind or a fight, which the solver does not plan."""
MAZES = 20
MICROBAN_LEVELS = 155
SECONDS_A_LEVEL = 10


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


def measure_microban(collection: Path, numbers: Sequence[int], fewest: dict[int, int]) -> None:
    """Prints each level that is not won quickly in the fewest moves, and then the totals."""
    results = {}
    for number, (answer, seconds) in zip(numbers, solve_maps(collection, numbers), strict=True):
        results[number] = answer, seconds
        if answer.verdict != "won" or answer.caveat or seconds > SECONDS_A_LEVEL:
            print(
                f"  level {number}: {'a longer win' if answer.caveat else answer.verdict}, {seconds:.1f} s", flush=True
            )
    won = {number: answer for number, (answer, _) in results.items() if answer.verdict == "won"}
    in_time = [answer for number, answer in won.items() if results[number][1] <= SECONDS_A_LEVEL]
    known = fewest.keys() & results.keys()
    matches = sum(len(won[number].text.split()) == fewest[number] for number in known & won.keys())
    print(f"Microban: {summary(list(results.values()))}")
    print(f"  {len(in_time)} within {SECONDS_A_LEVEL} s, {sum(not one.caveat for one in in_time)} in the fewest moves")
    print(f"  {matches} of {len(known)} match the fewest moves that are known", flush=True)


def summary(results: list[tuple[Answer, float]]) -> str:
    solved = sum(answer.verdict == "won" for answer, _ in results)
    return f"{solved} of {len(results)} solved, worst {max(seconds for _, seconds in results):.2f} CPU seconds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", type=Path, metavar="MICROBAN_XSB", help="Microban, by David W. Skinner")
    parser.add_argument("moves", type=Path, metavar="MOVES_TSV", help="level numbers and their fewest moves")
    parser.add_argument("--levels", type=int, nargs="+", metavar="N", help="measure only these levels of Microban")
    arguments = parser.parse_args()

    numbers = arguments.levels or range(1, MICROBAN_LEVELS + 1)
    measure_microban(arguments.collection, numbers, read_fewest_moves(arguments.moves))
    if arguments.levels:
        return

    maze = LoadedGame("maze")
    print(f"Mazes: {summary([timed(maze, Choice(seed=seed)) for seed in range(MAZES)])}", flush=True)

    hopper = LoadedGame("hopper")
    for level in HOPPERS_COURSES:
        print(f"Hopper, {level}: {summary([timed(hopper, Choice(level, seed=0))])}", flush=True)


if __name__ == "__main__":
    main()
