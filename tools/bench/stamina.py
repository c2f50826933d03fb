"""Plays each game for a long time, and prints its resident memory and any error."""

import argparse
import gc
import multiprocessing
import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

from ecs_games.errors import ContentError, MachineError
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tools.bench.autoplay import Autoplayer, self_playing
from tools.bench.ours.screen import Screen
from tools.bench.table import markdown, markdown_line
from tools.bench.workload import RATE, require

_TICKS_A_FRAME = 2 * RATE
_LONGEST_ROUND = 5 * 60 * RATE
"""Random keys may never end a level."""
_ENDING_SECONDS = 2


@dataclass
class Outcome:
    ticks: int = 0
    rounds: int = 0
    memory: list[str] = field(default_factory=list)
    """At the start, in the middle and at the end."""
    error: str = ""


def resident_memory() -> str:
    gc.collect()
    if sys.platform != "linux":
        return "unknown"
    pages = int(Path("/proc/self/statm").read_text("ascii").split()[1])
    return f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.1f} MB"


def endure(game: str, ticks: int, seed: int) -> Outcome:
    outcome = Outcome()
    try:
        _play(LoadedGame(game), ticks, seed, outcome)
    except Exception as error:
        if not isinstance(error, ContentError | MachineError):
            traceback.print_exc()
        outcome.error = f"{type(error).__name__}: {error}".partition("\n")[0]
    return outcome


def _play(loaded: LoadedGame, ticks: int, seed: int, outcome: Outcome) -> None:
    """The levels come in turn. Each is drawn once beforehand, so that what they cache does not look like a leak."""
    player = Autoplayer(loaded, self_playing(loaded, Choice(seed=seed)))
    session, screen = player.session, Screen(loaded.base.settings.window)
    for _ in loaded.levels:
        screen.draw(session.round.scene, session.overlay(screen.size))
        session.command("next_level")
    outcome.memory.append(resident_memory())
    outcome.rounds, began = 1, 0
    for tick in range(1, ticks + 1):
        player.tick()
        outcome.ticks = tick
        if tick % _TICKS_A_FRAME == 0:
            screen.draw(session.round.scene, session.overlay(screen.size))
        if session.round.seconds_over > _ENDING_SECONDS or tick - began >= _LONGEST_ROUND:
            session.command("next_level")
            outcome.rounds, began = outcome.rounds + 1, tick
        require(not session.error, session.error or "")
        if tick in (ticks // 2, ticks):
            outcome.memory.append(resident_memory())
    session.close()


def _endure_apart(game: str, ticks: int, seed: int) -> Outcome:
    """In a process of its own, whose memory no other game has grown."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(endure, game, ticks, seed).result()
        except BrokenProcessPool:
            return Outcome(error="the process died")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.bench.stamina", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="a name or a folder (default: every shipped game)")
    parser.add_argument("--minutes", type=float, default=60, help="of game time, for each (default: 60)")
    parser.add_argument("--seed", type=int, default=1, help="of the levels and the keys (default: 1)")
    flags = parser.parse_args(arguments)
    if not 0 < flags.minutes < float("inf"):
        parser.error("--minutes must be more than 0")
    ticks, failed = max(2, round(flags.minutes * 60 * RATE)), False
    headings = ("Game", "Minutes", "Rounds", "Memory at the start", "In the middle", "At the end", "Error")
    print(markdown(headings, []), flush=True)
    for game in flags.games or shipped_games():
        outcome = _endure_apart(game, ticks, flags.seed)
        memory = [*outcome.memory, "", "", ""][:3]
        line = (game, f"{outcome.ticks / RATE / 60:.3g}", str(outcome.rounds), *memory, outcome.error or "none")
        print(markdown_line(line), flush=True)
        failed |= bool(outcome.error)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
