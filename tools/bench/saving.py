"""Measures what saving costs a frame: the thread's CPU time in `Keeper.autosave`, with real files."""

import argparse
import gc
import json
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from ecs_games.ecs import DT
from ecs_games.frontend.keeping import Keeper
from ecs_games.frontend.keeping.disk import FolderStore
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.saves import write_save
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import MOST_UNDOS, TurnSimulation
from tools.bench.table import markdown, markdown_line
from tools.bench.workload import RATE, require

_GAMES = ("maze", "quest", "crates", "blob-wars")
_FRAMES_A_MOVE = 30


def measure(name: str, frames: int, home: Path) -> list[str]:
    """A turn game first gets as long an undo history as it can."""
    game, random = LoadedGame(name), Random(1)
    simulation = game.start(Choice(seed=1))
    if isinstance(simulation, TurnSimulation):
        simulation = game.start(Choice(seed=1, players=max(1, simulation.seats)))
        for _ in range(MOST_UNDOS):
            _move(simulation, random)
    keeper, costs = Keeper(game, FolderStore(home)), []
    keeper.note_reached(simulation)
    gc.collect()  # or loading's garbage would be collected in some frame, saving or not
    for frame in range(frames):
        if frame % _FRAMES_A_MOVE == 0:
            _move(simulation, random)
        began = time.thread_time()
        keeper.autosave(simulation, DT)
        costs.append((time.thread_time() - began) * 1000)
        keeper.store.wait()  # as the rest of a real frame would let it
    keeper.close()
    saves = sorted((home / keeper.folder).glob("play-*"))
    require(bool(saves) and not keeper.take_notices(), f"{name} was not saved")
    began = time.thread_time()
    json.dumps(write_save(simulation.snapshot()))
    at_once = (time.thread_time() - began) * 1000
    figures = (statistics.mean(costs), statistics.quantiles(costs, n=100)[-1], max(costs), at_once)
    undos, size = len(simulation.snapshot().history), saves[-1].stat().st_size
    return [name, str(undos), f"{size / 1000:.0f} kB", *(f"{figure:.2f} ms" for figure in figures)]


def _move(simulation: Simulation, random: Random) -> None:
    if isinstance(simulation, TurnSimulation):
        for _ in range(random.randint(1, 3) if simulation.over else 0):
            simulation.undo()
        simulation.play(random.choice(simulation.moves()))
    elif simulation.dialogue:
        simulation.answer()
    elif not simulation.halted:
        simulation.run(f"{random.choice(simulation.actions)}*{_FRAMES_A_MOVE}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.bench.saving", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"a name or a folder (default: {' '.join(_GAMES)})")
    parser.add_argument("--seconds", type=int, default=60, help="of game time, for each (default: 60)")
    flags = parser.parse_args(arguments)
    headings = ("Game", "Undos", "A save", "Mean", "99th percentile", "Worst frame", "If written at once")
    print(markdown(headings, []), flush=True)
    for name in flags.games or _GAMES:
        with tempfile.TemporaryDirectory() as home:
            print(markdown_line(measure(name, flags.seconds * RATE, Path(home))), flush=True)


if __name__ == "__main__":
    main()
