"""Frames of the shipped games in mid-play, and the loading of mazes."""

import tempfile
from pathlib import Path

import yaml

from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from tools.bench.autoplay import Autoplayer, self_playing
from tools.bench.ours.screen import Screen
from tools.bench.workload import RATE, Workload, WorkNotDoneError, require

_LEAD_IN_SECONDS, _SECONDS = 2, 3
_FILLED = 0.7


def frames(game: str) -> Workload:
    loaded = LoadedGame(game)
    for seed in range(1, 20):  # a side may be wiped out early
        player = Autoplayer(loaded, self_playing(loaded, Choice(seed=seed)))
        if _fill_board(player.session.round.simulation):
            return _frames(loaded, player)
        player.session.close()
    raise WorkNotDoneError("the bots never filled the board")


def maze_frames(cells: int) -> Workload:
    loaded = LoadedGame("maze")
    return _frames(loaded, _enter_maze(loaded, cells))


def maze_load(cells: int) -> Workload:
    """From the level's file to its first frame, in a program that has already shown a maze."""
    loaded = LoadedGame("maze")
    screen = Screen(loaded.base.settings.window)
    widths = []

    def load(side: int = cells) -> None:
        session = _enter_maze(loaded, side).session
        screen.draw(session.round.scene, session.overlay(screen.size))
        widths.append(session.round.simulation.world.resource(TileMap).grid.width)
        session.close()

    def check(steps: int) -> None:
        require(widths[-1] == 2 * cells + 1, "the maze has the wrong size")

    load(10)
    return Workload(load, check, screen.picture, screen.name, warm_up=0, least=1, seconds=0.5)


def _enter_maze(loaded: LoadedGame, cells: int) -> Autoplayer:
    level = yaml.safe_load(loaded.levels["random"].path.read_text("utf-8"))
    level["generate"]["maze"]["size"] = [cells, cells]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.yaml")
        path.write_text(yaml.safe_dump(level), "utf-8")
        return Autoplayer(loaded, Choice(path, seed=1, players=0))


def _frames(loaded: LoadedGame, player: Autoplayer) -> Workload:
    session, screen = player.session, Screen(loaded.base.settings.window)

    def play() -> None:
        if session.round.simulation.over:
            session.command("restart")
        player.tick()

    def frame() -> None:
        play()
        screen.draw(session.round.scene, session.overlay(screen.size))

    def check(steps: int) -> None:
        require(not session.error and not session.paused, session.error or "the game is paused")
        require(_places(session.round.simulation) != before, "nothing moved")

    for _ in range(_LEAD_IN_SECONDS * RATE):
        play()
    before = _places(session.round.simulation)
    return Workload(frame, check, screen.picture, screen.name, least=_SECONDS * RATE, most=_SECONDS * RATE)


def _fill_board(simulation: Simulation) -> bool:
    """Lets the bots of a board game play until it is well filled. Whether the game is still on."""
    world = simulation.world
    while isinstance(simulation, TurnSimulation) and simulation.bot_to_move:
        if len(world.query(Position)) >= _FILLED * len(world.resource(TileMap).grid.open_cells):
            break
        simulation.run("wait")
    return not simulation.over


def _places(simulation: Simulation) -> list[tuple[float, float]]:
    return [(at.x, at.y) for _, at in simulation.world.query(Position)]
