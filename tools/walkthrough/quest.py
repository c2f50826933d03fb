"""Plays Lantern Quest with both its errands, and rewrites content/quest/tests/whole_game.yaml."""

import math
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import ecs_games
from ecs_games.algorithms.grid import Cell
from ecs_games.components import Health, Timer, Vars
from tools.walkthrough.walker import Point, StageError, Walker, centre_of, tile_of

RECORDING = Path(__file__).resolve().parents[2] / "content/quest/tests/whole_game.yaml"
HEAD = """\
# `python -m tools.walkthrough.quest` writes this file. Each paragraph of the script is one visit to a level.
scenarios:
  - name: the whole game can be won, with both errands done
    script: >
"""
TAIL = """
    expect:
      outcome: win
      level: village
      counters: {lantern: 1, cat_errand: 2, flower_errand: 2, whetstone: 1, warden_invited: 1, keys: 0}
"""
REACH = 1.5
ARENA = (7.5, 5.0)


class Wren(Walker):
    def fight(self) -> bool:
        foe = self.nearest("foe", "seed")
        if foe is None or math.dist(foe, self.here) > REACH:
            return False
        self.strike(self.way_to(foe))
        return True

    def clearable(self) -> set[Cell]:
        return {tile_of(self.at(entity)) for entity in self.all("bush", "pot", "cracked_rock", "lock")}

    def clear(self, tile: Cell) -> None:
        if tile not in {tile_of(self.at(lock)) for lock in self.all("lock")}:
            self.strike(self.way_to(centre_of(tile)))

    def strike(self, way: str) -> None:
        if not self.play.world.get(self.all("hero")[0], Timer).running:
            self.hold(f"{way}+strike")
        self.hold("wait", 3)

    def talk(self, tile: Cell, *choices: int) -> None:
        self.go(tile)
        self.hold("talk")
        self.answer(*choices)

    def hunt(self, *selectors: str) -> None:
        while prey := self.nearest(*selectors):
            if not self.fight():
                self.step_toward(prey)

    def pick_up_coins(self, within: float = 5) -> None:
        while (coin := self.nearest("coin")) and math.dist(coin, self.here) < within:
            if not self.fight():
                self.step_toward(coin)

    def ride(self, number: int, start: Point, end: Point, shore: Cell) -> None:
        raft = self.all("raft")[number]
        self.wait_until(lambda: math.dist(self.at(raft), start) > 0.01)
        self.wait_until(lambda: math.dist(self.at(raft), start) < 0.01)
        while math.dist(self.here, start) > 0.3:
            self.hold(self.way_to(start), 2)
        self.wait_until(lambda: math.dist(self.at(raft), end) < 0.01)
        self.dash(shore)

    def turn_crystal(self, tile: Cell, way: str, colour: str) -> None:
        self.go(tile)
        while not self.all(f"{colour}_crystal"):
            self.strike(way)
            self.hold("wait", 16)

    def bat_seed_north(self) -> None:
        reach = self.random.uniform(1.1, 1.5)
        while not self.all("violet_crystal"):
            if (seed := self.nearest("seed")) and math.dist(seed, self.here) < reach:
                self.strike("up")
            self.hold("wait", 2)

    def ring_bells(self) -> None:
        while self.all("drawbridge"):
            for tile, way in (((4, 6), "left"), ((14, 9), "down"), ((24, 6), "right")):
                self.go(tile)
                self.strike(way)

    def meet_warden(self) -> None:
        self.hold("up", 120)
        self.answer()

    def beat_warden(self, down_to: int) -> None:
        """Step aside as he paws the ground, and strike while he is dazed."""
        while wardens := self.all("warden"):
            (x, y), here, mood = self.at(wardens[0]), self.here, self.play.world.get(wardens[0], Vars).values
            if mood["armoured"] and self.play.world.get(wardens[0], Health).points <= down_to:
                return
            if (guard := self.nearest("guard")) and math.dist(guard, here) < REACH:
                self.strike(self.way_to(guard))
            elif not mood["armoured"] and math.dist((x, y), here) < 1.9:
                self.strike(self.way_to((x, y)))
            elif not mood["armoured"]:
                self.step_toward((x, y))
            elif mood["pawing"]:
                sides = [math.atan2(here[1] - y, here[0] - x) + turn for turn in (1.5, -1.5)]
                spots = [(here[0] + 2.4 * math.cos(side), here[1] + 2.4 * math.sin(side)) for side in sides]
                self.hold(self.way_to(min(spots, key=lambda spot: math.dist(spot, ARENA) + self.random.random())), 26)
                self.hold("wait", 20)
            else:
                self.hold("wait", 4)

    def make_peace(self) -> None:
        [warden] = map(self.at, self.all("beaten_warden"))
        while math.dist(tile_of(warden), tile_of(self.here)) > 1.5:
            self.step_toward(warden)
        self.hold("talk")
        self.answer(1)


def route(wren: Wren) -> Iterator[Callable[[], object]]:
    """The stages, each of which can be tried again by itself."""
    go, dash, talk, hunt, leave, ride, turn = (
        partial(partial, method)
        for method in (wren.go, wren.dash, wren.talk, wren.hunt, wren.leave, wren.ride, wren.turn_crystal)
    )
    coins, out_of_house = wren.pick_up_coins, leave((5, 5), "down")
    # The village.
    yield from (talk((11, 8)), leave((5, 4), "up"), talk((6, 2)), out_of_house, leave((3, 12), "up"))
    yield from (talk((5, 3), 1), out_of_house, go((13, 14)), coins, talk((16, 11), 1), leave((26, 8), "right"))
    # The wood.
    yield from (go((7, 16)), go((13, 3)), coins, go((14, 16)), coins, go((23, 16)), go((23, 7)), hunt("boar"), coins)
    yield from (go((23, 4)), leave((30, 12), "right"))
    # The mere.
    yield from (talk((4, 11), 1), go((6, 12)), ride(0, (8, 13), (15, 13), (16, 12)), hunt("shellback"), go((20, 4)))
    yield from (go((18, 3)), ride(1, (17, 4), (7, 4), (5, 3)), go((3, 3), (5, 5), (5, 3)))
    yield from (ride(1, (7, 4), (17, 4), (18, 3)), go((22, 11)), ride(2, (24, 12), (28, 12), (29, 11)))
    yield from (go((31, 14)), leave((30, 2), "up"))
    # The cave.
    yield from (talk((3, 9)), turn((4, 9), "up", "violet"), go((10, 15)), hunt("big_jelly"), coins, go((11, 17)))
    yield from (turn((11, 10), "down", "violet"), go((29, 12), (31, 11), (31, 13), (27, 13), (29, 11)))
    yield from (turn((11, 10), "down", "amber"), turn((12, 2), "right", "violet"), go((3, 1), (3, 3)), coins)
    yield from (turn((12, 2), "right", "amber"), go((23, 5)), wren.bat_seed_north, talk((31, 5)), leave((33, 2), "up"))
    # The errands, and the shop.
    yield from (leave((26, 8), "right"), leave((3, 4), "up"), go((11, 6)), hunt("bat"), go((16, 6)), hunt("foe"))
    yield from (coins, talk((3, 2)), leave((3, 7), "down"), leave((1, 8), "left"), talk((16, 11), 1))
    yield from (leave((3, 12), "up"), talk((5, 3)), out_of_house, leave((19, 4), "up"), talk((5, 3), 4), out_of_house)
    # The moor.
    yield from (leave((13, 1), "up"), go((14, 14)), go((14, 11)), go((4, 7)), hunt("guard"), go((24, 7)))
    yield from (wren.ring_bells, leave((14, 1), "up"))
    # The keep.
    yield from (go((18, 10)), go((11, 10)), dash((8, 10)), dash((5, 10)), dash((1, 10)), dash((5, 10)), dash((8, 10)))
    yield from (dash((12, 10)), go((25, 10)), hunt("guard"), go((25, 10), (31, 3)), go((31, 2), (32, 3)))
    yield from (talk((16, 2)), leave((18, 1), "up"))
    # The hall, and home.
    yield wren.meet_warden
    yield from (partial(wren.beat_warden, points) for points in (16, 8, 0))
    yield from (wren.make_peace, talk((13, 6)))


def main() -> None:
    wren = Wren(ecs_games.load("quest").start(seed=0))
    paragraphs, written, level = [], 0, wren.play.state()["level"]
    for stage in route(wren):
        try:
            wren.attempt(stage)
        except StageError as error:
            raise SystemExit(f"{level}: {error}, in {stage}") from None
        state = wren.play.state()
        if state["level"] != level or state["outcome"]:
            print(f"{state['tick'] / 60:5.0f} s  {level}: {wren.health} hearts, {state['counters']['coins']} coins")
            paragraphs.append(textwrap.indent(textwrap.fill(wren.script(written), 114), " " * 6))
            written, level = len(wren.steps), state["level"]
    RECORDING.write_text(HEAD + "\n\n".join(paragraphs) + TAIL)


if __name__ == "__main__":
    main()
