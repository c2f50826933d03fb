"""Plays the computer of any two-seat turn game against a rival who takes wins, blocks, and else moves at random."""

import argparse
import time
from collections import Counter
from random import Random

from ecs_games.algorithms.slices import finish
from ecs_games.components import Outcome, Turn
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.turn_simulation import TurnSimulation


def after(game: TurnSimulation, move: str) -> TurnSimulation:
    twin = game.fork()
    twin.play(move)
    return twin


def winner_of(game: TurnSimulation) -> int | None:
    """A loss that names no winner is p2's win."""
    outcome = game.world.resource(Outcome)
    return outcome.winner or {"win": 1, "loss": 2}.get(outcome.result or "")


def wins_at_once(game: TurnSimulation, move: str) -> bool:
    return winner_of(after(game, move)) == game.world.resource(Turn).seat


def rival_move(game: TurnSimulation, random: Random) -> str:
    """To block is to leave the other seat no win in one move, so it also never sets one up if it can help it."""
    moves = game.moves()
    random.shuffle(moves)
    for move in moves:
        if wins_at_once(game, move):
            return move
    for move in moves:
        position = after(game, move)
        if not any(wins_at_once(position, reply) for reply in position.moves()):
            return move
    return moves[0]


def play(game: TurnSimulation, seat: int, random: Random) -> list[float]:
    """Play to the end with the computer in that seat. Returns the CPU seconds that each of its moves took."""
    seconds = []
    while not game.over:
        if game.world.resource(Turn).seat == seat:
            started = time.process_time()
            move = finish(game.bot_thought())
            seconds.append(time.process_time() - started)
        else:
            move = rival_move(game, random)
        if not game.play(move):
            raise SystemExit(f'"{move}" is no move here:\n{game.text()}')
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("game", help="a shipped name, or a folder")
    parser.add_argument("--games", type=int, default=20, help="games to play; the computer moves first in half")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; each later one has the next")
    parser.add_argument("--difficulty", help="one of the game's")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be 1 or more")
    loaded = LoadedGame(flags.game)
    totals: Counter[str] = Counter()
    seconds: list[float] = []
    for number in range(flags.games):
        seed, seat = flags.seed + number, 1 + number % 2
        game = loaded.start(Choice(seed=seed, players=0, difficulty=flags.difficulty))
        if not isinstance(game, TurnSimulation) or game.seats != 2:
            parser.error(f"{flags.game} is no turn game of two seats")
        seconds += play(game, seat, Random(seed))
        result = {None: "drawn", seat: "won"}.get(winner_of(game), "lost")
        totals[result] += 1
        print(f"seed {seed}, as p{seat}: {result} after {game.world.resource(Turn).moves_made} moves", flush=True)
    print(f"won {totals['won']}, drew {totals['drawn']}, lost {totals['lost']} of {flags.games}")
    print(f"CPU time a move: {sum(seconds) / len(seconds):.3f} s on average, {max(seconds):.3f} s at most")


if __name__ == "__main__":
    main()
