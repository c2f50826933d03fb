"""A small game of several levels, and ways to play and save it."""

import functools
from pathlib import Path

from ecs_games.ecs import Clock
from ecs_games.frontend.keeping.disk import home, player_keeper
from ecs_games.runtime.leaving import origin_of_next_level
from ecs_games.runtime.loaded_game import LoadedGame, simulate
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.saves import digest_of

FILES = {
    "game.yaml": """\
title: Errand
include: [common]
levels: [yard, hall, roof]
controls: {left: LEFT, right: RIGHT}
legend: {"#": common/wall, ".": air, P: hero, F: flag, c: coin}
terrain: air
counters: {score: 0}
keep: [score]
best: {score: most, time: least}
difficulties:
  easy: {hero.Walk.speed: 2}
  normal: {}
rules:
  - when: {touched: [hero, coin]}
    do: [{add: {score: 1}}, {remove: other}]
  - when: {touched: [hero, flag]}
    do: [win]
""",
    "templates.yaml": """\
air: {Tile: {}}
hero: {Seat: {}, Hitbox: {}, Walk: {speed: 4}, Gravity: {}, Appearance: {color: red}}
flag: {Hitbox: {}, Appearance: {color: yellow}}
coin: {Hitbox: {}, Appearance: {color: orange}}
""",
    "levels/yard.yaml": 'title: The yard\nmap: ["c.Pcc.F", "#######"]\n',
    "levels/hall.yaml": 'map: ["c.P.c.F", "#######"]\n',
    "levels/roof.yaml": 'map: ["..P...F", "#######"]\n',
}


def write_errand(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@functools.lru_cache(maxsize=1)
def _load_once(folder, *contents):
    return LoadedGame(folder)


def _load(game, plugins):
    """A folder is loaded again only if it has changed, since that is most of a test's time."""
    if isinstance(game, Path) and not plugins:
        return _load_once(game, *(path.read_bytes() for path in sorted(game.rglob("*.yaml"))))
    return game if isinstance(game, LoadedGame) else LoadedGame(game, plugins)


class Copy:
    """One running copy of a game, on the disk unless it is given a keeper's maker."""

    def __init__(self, game, make_keeper=player_keeper, plugins=(), **options):
        self.game = _load(game, plugins)
        self.keeper = make_keeper(self.game, **options)

    def start(self, level=None, **choice):
        self.simulation = self.game.start(Choice(level, **{"seed": 1} | choice))
        self.keeper.note_reached(self.simulation)
        return self

    def resume(self, play=None):
        resumed = self.keeper.resume(play)
        self.simulation, self.notice = resumed.simulation, resumed.notice
        return self

    def go_on(self):
        self.simulation = simulate(origin_of_next_level(self.simulation))
        self.keeper.note_reached(self.simulation)
        return self

    def play(self, *scripts):
        """Saves after each, and waits for the disk."""
        for script in scripts:
            self.simulation.run(script)
            self.keeper.save_now(self.simulation)
            self.keeper.store.wait()
        return self

    def close(self):
        self.keeper.close()
        return self

    @property
    def tick(self):
        return self.simulation.world.resource(Clock).tick

    @property
    def digest(self):
        return digest_of(self.simulation.snapshot())

    def ticks_on_offer(self):
        return [self.resume(play).tick for play in self.keeper.all_under_way()]

    def notices(self):
        return [(notice.key, notice.values.get("file")) for notice in self.keeper.take_notices()]


def files(pattern="*"):
    """Those under the test's data folder, the oldest of a series first."""
    return sorted(path for path in home().rglob(pattern) if path.is_file())


def contents():
    return {path: path.read_bytes() for path in files()}
