"""What is compared with what, and the target of each row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ecs_games.loading.folder import is_starter, shipped_games
from tools.bench.sides import RELEASE, Side

LEAST_MEDIAN_RATE, LEAST_WORST_RATE = 60, 30
_RELEASED_GAMES = ("blob-wars", "coins", "crates", "ladders", "maze", "outbreak")


@dataclass(frozen=True)
class Row:
    """With no other side, its target is a frame rate."""

    name: str
    work: str
    ours: Side
    other: Side | None = None
    figure: str = "mean"
    faster: float | None = None
    """Our side must be at least this many times as fast."""
    at_most: float | None = None
    """Our figure must be at most this many times the other."""

    @property
    def sides(self) -> list[Side]:
        return [self.ours, self.other] if self.other else [self.ours]


def _ours(workload: str, *arguments: int | str, label: str = "ours") -> Side:
    return Side(label, f"ours.{workload}", arguments)


def _crowd(name: str, work: str, workload: str, *arguments: str, few: int) -> Row:
    """Ten times as many, beside a few. `work` has a place for their number."""
    many = _ours(f"crowds:{workload}", *arguments, 10 * few)
    fewer = _ours(f"crowds:{workload}", *arguments, few, label=f"our {few:,}")
    return Row(f"crowd-{name}", work.format(f"{10 * few:,}"), many, fewer, at_most=12)


def all_rows() -> list[Row]:
    few, many = _ours("bodies:patrol", 1000, label="our 1,000"), _ours("bodies:patrol", 10_000, label="no churn")
    sprites = _ours("movers:sprites", 10_000)
    rocks = _ours("rules:rocks", 1000, label="our 1,000 rocks")
    large_map = _ours("tile_map:scroll", 512, 512)
    return [
        Row(
            "bodies-arcade",
            "A tick of 1,000 bodies patrolling under gravity on a 128×64 map",
            few,
            Side("Arcade's platformer engine", "peers.arcade_bodies:patrol", (1000,), "arcade", display=True),
            faster=25,
        ),
        Row(
            "bodies-pymunk", "The same", few, Side("pymunk", "peers.pymunk_bodies:patrol", (1000,), "pymunk"), faster=2
        ),
        Row("tall", "The same, taller than a tile", _ours("bodies:patrol", 1000, "tall_walker"), few, at_most=1.5),
        Row(
            "touch-sensors", "The same, each a `Sensor`", _ours("bodies:patrol", 1000, "sensing_walker"), few, at_most=3
        ),
        Row(
            "touch-harmful",
            "The same, each with `ContactDamage` and `Health`",
            _ours("bodies:patrol", 1000, "harmful_walker"),
            few,
            at_most=3,
        ),
        Row(
            "touch-pile",
            "A tick of 400 harmful bodies that walk on one spot, and cannot hurt each other",
            _ours("bodies:pile", 400),
            _ours("bodies:pile", 40, label="our 40"),
            at_most=12,
        ),
        Row("scale-time", "A tick of 10,000 patrolling bodies", many, few, at_most=12),
        Row(
            "scale-memory",
            "The memory of their world",
            _ours("bodies:memory", 10_000),
            _ours("bodies:memory", 1000, label="our 1,000"),
            "bytes",
            at_most=12,
        ),
        Row("churn", "A tick of 10,000, with a spawn and a removal", _ours("bodies:churn", 10_000), many, at_most=1.25),
        Row("rules-rocks", "A tick of 1,000 falling rocks, each with a timer and three rules", rocks, few, at_most=4),
        Row("rules-scale", "A tick of 10,000 such rocks", _ours("rules:rocks", 10_000), rocks, at_most=12),
        Row(
            "rules-questions",
            "A tick of 200 questions about a tile and 100 counts, among 10,000 entities",
            _ours("rules:questions", 10_000),
            _ours("rules:questions", 100, label="among 100"),
            at_most=1.25,
        ),
        _crowd("bots", "A tick of {} bots that fight among as many solids", "bots", few=30),
        _crowd("hidden", "A tick of {} entities with `Hidden.until`", "hidden", few=200),
        _crowd("corridors", "A tick of {} patrols that chase or flee, from above", "chasers", "top", few=100),
        _crowd("platforms", "A tick of {} patrols that chase or flee, on platforms", "chasers", "side", few=100),
        _crowd("doors", "Starting a level with {} doors placed at random", "placing", "door", few=200),
        _crowd("solids", "Starting a level with {} solids placed at random", "placing", "solid", few=200),
        _crowd("seats", "Starting a level with {} seats placed at random", "placing", "seat", few=200),
        Row(
            "sprites-arcade",
            "A frame of 10,000 moving sprites, 1280×720",
            sprites,
            Side("Arcade's SpriteList", "peers.arcade_sprites:sprites", (10_000,), "arcade", display=True),
            faster=1.2,
        ),
        Row(
            "sprites-pygame",
            "The same",
            sprites,
            Side("pygame's software blits", "peers.pygame_sprites:sprites", (10_000,), "pygame", display=True),
        ),
        Row(
            "tiles-scale",
            "A frame of a scrolling 512×512 Tiled map with three layers, 1280×720",
            large_map,
            _ours("tile_map:scroll", 40, 24, label="our 40×24"),
            at_most=1.5,
        ),
        Row(
            "tiles-arcade",
            "The same",
            large_map,
            Side("Arcade's tile map", "peers.arcade_tile_map:scroll", (512, 512), "arcade", display=True),
            faster=1,
        ),
        Row(
            "cubes",
            "A frame of 1,000 moving cubes, 1280×720",
            _ours("movers:cubes", 1000),
            Side("Ursina", "peers.ursina_cubes:cubes", (1000,), "ursina", display=True),
            faster=3,
        ),
        Row(
            "steps",
            "A step of `crates`, 16×16, with its observation",
            _ours("steps:crates"),
            Side("Minigrid's DoorKey-16x16", "peers.minigrid_steps:door_key", (), "minigrid"),
            faster=5,
        ),
        Row(
            "steps-griddly",
            "The same",
            _ours("steps:crates"),
            Side("Griddly's Sokoban, with no mask or undo", "peers.griddly_steps:sokoban", (), "griddly"),
        ),
        Row("steps-mask", "The same, with the mask of legal moves", _ours("steps:crates", True), _ours("steps:crates")),
        Row(
            "steps-reset",
            "A step and a reset, of a level given by path and with an override",
            _ours("steps:reset"),
            _ours("steps:crates"),
            at_most=11,
        ),
        Row(
            "steps-carve",
            "A step and a reset of `maze`, which carves a new level",
            _ours("steps:maze", True),
            _ours("steps:maze"),
            at_most=11,
        ),
        Row(
            "start-up",
            "From process start to the first frame of `ladders`",
            replace(_ours("start_up:run", "ladders"), display=True, rehearse=True),
            Side("a minimal Arcade program", "peers.arcade_start_up:run", (), "arcade", display=True, rehearse=True),
            "start_up",
            at_most=1.4,
        ),
        *(
            Row(f"frame-{game}", f"A frame of `{game}` in mid-play", _ours("games:frames", game), figure="median")
            for game in shipped_games()
            if not is_starter(game)
        ),
        *(
            Row(
                f"release-{game}",
                f"A frame of `{game}` in mid-play, on average",
                _ours("games:frames", game),
                replace(_ours("games:frames", game, label="the release"), commit=RELEASE),
                faster=1.3,
            )
            for game in _RELEASED_GAMES
        ),
        Row(
            "think-release",
            "A move of Blob Wars' `hard` on 7×7",
            _ours("thinking:usual"),
            replace(_ours("thinking:usual", label="the release"), commit=RELEASE),
            at_most=0.5,
        ),
        Row(
            "think-crowded",
            "The same on a crowded 26×26 board",
            _ours("thinking:crowded"),
            _ours("thinking:usual", label="our 7×7"),
            at_most=3,
        ),
        Row(
            "maze-load",
            "Loading a 200×200 maze, up to its first frame",
            _ours("games:maze_load", 200),
            _ours("games:maze_load", 20, label="our 20×20"),
            at_most=100,
        ),
        Row(
            "maze-frame",
            "A frame while walking it",
            _ours("games:maze_frames", 200),
            _ours("games:maze_frames", 20, label="our 20×20"),
            "median",
            at_most=1.5,
        ),
    ]


def choose_rows(names: Sequence[str]) -> list[Row]:
    """A name's first word, such as `frame`, stands for all that begin with it. Raises LookupError."""
    rows = all_rows()
    named = {name: [row for row in rows if f"{row.name}-".startswith(f"{name}-")] for name in names}
    for name, found in named.items():
        if not found:
            raise LookupError(f'there is no row "{name}"; the rows are {", ".join(row.name for row in rows)}')
    return [row for row in rows if not names or any(row in found for found in named.values())]
