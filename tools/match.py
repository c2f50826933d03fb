"""Plays the search against the `ataxx` package's alpha-beta on 7x7, each opening with both colours."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from itertools import product
from random import Random

import ataxx
import ataxx.players

import ecs_games
from ecs_games.algorithms.alphabeta import best_move
from ecs_games.algorithms.bitboard import Board, Cell, Move, Situation
from ecs_games.algorithms.slices import finish
from ecs_games.components import SearchBot

Player = Callable[[Situation, Random], Move | None]

SIZE = 7
OPENING_PLIES = 6


def our_player(difficulty: str) -> Player:
    """The search, with the settings that Blob Wars gives it."""
    bot = ecs_games.load("blob-wars").start(seed=0, difficulty=difficulty).world.query(SearchBot)[0][1]
    return lambda situation, random: finish(
        best_move(
            situation,
            nodes=bot.nodes,
            depth=bot.depth,
            slips=bot.slips,
            below=random.randrange,
        )
    )


def situation_of(game: ataxx.Board) -> Situation:
    def cells(kind: int) -> frozenset[Cell]:
        return frozenset((x, SIZE - 1 - y) for x, y in product(range(SIZE), repeat=2) if game.get(x, y) == kind)

    near, far = frozenset(ataxx.SINGLES), frozenset(ataxx.DOUBLES)
    board = Board(SIZE, SIZE, cells(ataxx.GAP), near, far, near, quiet_limit=100, quiet_result="draw")
    waiting = ataxx.WHITE if game.turn == ataxx.BLACK else ataxx.BLACK
    return Situation(board, cells(game.turn), cells(waiting), game.halfmove_clock)


def package_move(move: Move | None) -> ataxx.Move:
    if move is None:
        return ataxx.Move.null()
    origin, (x, y) = move
    from_x, from_y = origin or (x, y)
    return ataxx.Move(from_x, SIZE - 1 - from_y, x, SIZE - 1 - y)


def rival_move(game: ataxx.Board, depth: int) -> ataxx.Move:
    # The package's search gives no move when it thinks that all of them lose.
    return ataxx.players.alphabeta(game, -999, 999, depth) or ataxx.players.alphabeta(game, -999, 999, 1)


def play(player: Player, colour: int, rival_depth: int, random: Random) -> tuple[ataxx.Board, list[float]]:
    """The finished game, and the CPU seconds that each of the player's moves took."""
    game = ataxx.Board()
    for _ in range(OPENING_PLIES):
        # Clones only: random jumps often lose the game before either player has moved.
        game.makemove(random.choice([move for move in game.legal_moves() if move.is_single()]))
    seconds = []
    while not game.gameover():
        if game.turn == colour:
            started = time.process_time()
            move = package_move(player(situation_of(game), random))
            seconds.append(time.process_time() - started)
            if move not in game.legal_moves():
                raise SystemExit(f"illegal move {move} in {game.get_fen()}")
        else:
            move = rival_move(game, rival_depth)
        game.makemove(move)
    return game, seconds


def outcome(game: ataxx.Board, colour: int) -> str:
    winner = {"1-0": ataxx.BLACK, "0-1": ataxx.WHITE}.get(game.result())
    return "drawn" if winner is None else "won" if winner == colour else "lost"


def parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--games", type=int, default=20, help="games to play")
    parser.add_argument("--seed", type=int, default=0, help="picks the openings and breaks our ties")
    parser.add_argument("--rival-depth", type=int, default=3, help="plies that the package searches")
    parser.add_argument("--difficulty", default="hard", choices=("easy", "normal", "hard"), help="ours")
    flags = parser.parse_args()
    if flags.games < 1 or flags.rival_depth < 1:
        parser.error("--games and --rival-depth must be 1 or more")
    return flags


def main() -> None:
    flags = parse_flags()
    player = our_player(flags.difficulty)
    totals: Counter[str] = Counter()
    seconds: list[float] = []
    for number in range(flags.games):
        opening, second = divmod(number, 2)
        colour = ataxx.WHITE if second else ataxx.BLACK
        game, spent = play(player, colour, flags.rival_depth, Random(f"{flags.seed}/{opening}"))
        result = outcome(game, colour)
        totals[result] += 1
        seconds += spent
        lead = -game.score() if second else game.score()
        print(
            f"game {number + 1}, moving {'second' if second else 'first'}: "
            f"{result}, {lead:+} pieces after {len(game.history)} plies",
            flush=True,
        )
    print(f"won {totals['won']}, drew {totals['drawn']}, lost {totals['lost']} of {flags.games}")
    print(f"CPU time a move: {sum(seconds) / len(seconds):.3f} s on average, {max(seconds):.3f} s at most")


if __name__ == "__main__":
    main()
