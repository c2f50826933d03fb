# nim.py
from dataclasses import dataclass

from ecs_games.components import Counters, Input, Moved, Seat, Turn


@dataclass
class Taker:
    """Takes one or two from the counter `heap`."""


def legal_takes(world):
    return [f"take{n}" for n in (1, 2) if n <= world.resource(Counters).values["heap"]]


def take_from_heap(world):
    move = world.resource(Input).move
    for entity, seat, _ in world.query(Seat, Taker):
        if seat.number == world.resource(Turn).seat and move in legal_takes(world):
            world.resource(Counters).values["heap"] -= int(move[-1])
            world.emit(Moved(entity, move))


def register(registry):
    registry.component(Taker)
    registry.moves(r"take\d", legal_takes, needs=Taker, examples=["take1"])
    registry.system(take_from_heap, needs=[Taker])
