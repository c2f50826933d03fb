"""A random map with moving platforms, and bodies that rules throw about, grow, spawn, move and wall in."""

from typing import NamedTuple

from tests.systems.properties.oracle import Rect, edges, tiles

WIDTH, HEIGHT, TICKS = 12, 9, 60
KEYS = ("left", "right", "up", "down", "jump", "left+jump", "right+down", "wait")
MISHAPS = ("grown", "become", "spawned", "moved", "walled in")
_KICK = "random(-9, 9) * random(0, 3) * random(0, 3)"


class Mishap(NamedTuple):
    kind: str
    tag: str
    cell: tuple[int, int]


def fill(trial):
    """Returns the mishaps by their ticks."""

    def char_at(x, y):
        return "." if 4 <= x < 8 and 3 <= y < 7 else trial.dice.choices(".#=", (80, 16, 4))[0]

    rows = trial.draw(WIDTH, HEIGHT, char_at)
    walls, slabs, bodies = tiles(rows) + tiles(rows, "=") + edges(rows), [], []
    for number in range(3):
        if rect := _free_rect(trial, walls + slabs, trial.number(0.3, 3), trial.number(0.2, 1.5)):
            slabs.append(rect)
            trial.put(f"slab{number}", rect, **trial.solid_platform(), **_drive(trial))
    for number in range(5):
        if rect := _free_rect(trial, walls + slabs, trial.number(0.2, 1.2), trial.number(0.2, 1.4)):
            bodies.append(f"number{number}")
            trial.put(f"body{number}", rect, Tags=["body", bodies[-1]], **_body(trial, walks=not number))
    trial.rule({"every": 0.2}, {"change": {"target": "body", "Velocity": {"x": _KICK, "y": _KICK}}})
    trial.level["timers"], mishaps = {}, {}
    starts = [(int(rect.x), int(rect.y)) for rect in slabs]
    for number, kind in enumerate(MISHAPS):
        cell = trial.one_of(*starts, (trial.dice.randrange(WIDTH), trial.dice.randrange(HEIGHT)))
        tick, mishap = 10 * number + trial.dice.randint(1, 10), Mishap(kind, trial.one_of(*bodies), cell)
        trial.level["timers"][f"t{number}"] = round(tick / 60, 6)
        trial.rule({"timer_ended": f"t{number}"}, _effect(trial, mishap))
        mishaps[tick] = mishap
    return mishaps


def _free_rect(trial, taken, width, height):
    tries = (Rect(trial.number(0, WIDTH), trial.number(0, HEIGHT), width, height) for _ in range(40))
    return next((rect for rect in tries if not rect.hits(taken)), None)


def _drive(trial):
    path = {"points": [[trial.number(-4, 4), trial.number(-3, 3)]], "speed": trial.number(1, 15)}
    velocity = {"x": trial.number(-12, 12), "y": trial.number(-12, 12)}
    return trial.one_of(
        {},
        {"Path": path},
        {"Path": path, "Velocity": {}},
        {"Velocity": velocity, "Bounce": {}},
        {"Velocity": velocity, "Bounce": {}, "Wrap": {}},
        {"Gravity": {}},
    )


def _body(trial, walks=False):
    parts = {"Velocity": {}, **{name: {} for name in ("Gravity", "Bounce", "Wrap") if trial.chance(0.45)}}
    walk = {"speed": trial.number(2, 12), "air_control": 1, "acceleration": trial.one_of(None, 40)}
    return parts | ({"Seat": {}, "Walk": walk, "Gravity": {}, "Jump": {"height": 2.5}} if walks else {})


def _effect(trial, mishap):
    larger, tag, place = Rect(0, 0, trial.number(1, 1.9), trial.number(1, 1.9)), mishap.tag, f"tile{mishap.cell}"
    if mishap.kind == "grown":
        return {"change": {"target": tag, "Hitbox": {"size": [larger.width, larger.height, 1]}}}
    if mishap.kind == "become":
        trial.define("giant", larger, Tags=["body", tag], **_body(trial))
        return {"become": {"target": tag, "template": "giant"}}
    if mishap.kind == "spawned":
        trial.define("newcomer", larger, Tags=["body"], **_body(trial))
        return {"spawn": {"template": "newcomer", "at": place}}
    if mishap.kind == "moved":
        return {"move": {"target": tag, "to": place}}
    return {"set_tile": {"at": f"nearest(tile(0, 0), {tag})", "to": "wall"}}
