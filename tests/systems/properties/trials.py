"""Levels made at random from a seed, and a way to run a property over many of them."""

import collections
import functools
import json
import random
import tempfile
from pathlib import Path

import pytest
import yaml

import ecs_games
from ecs_games.components import Hitbox, Position, Template, TileMap
from tests.slow import slow_after
from tests.systems.properties.oracle import Rect


@functools.cache
def yard():
    return ecs_games.load(Path(__file__).parent / "yard")


def over_seeds(short):
    """Gives a test `seeds`: this many, and under `--slow` 25 times as many others."""
    return pytest.mark.parametrize(
        "seeds", slow_after(1, [range(short), range(1000, 1000 + 25 * short)]), ids=["short", "long"]
    )


def run_trials(play_one, seeds, *cases):
    """Each of the cases must have come up, in the sets that `play_one` returns. A failure shows its level."""
    seen = collections.Counter()
    for seed in seeds:
        trial = Trial(seed)
        try:
            seen.update(play_one(trial))
        except Exception as error:
            error.add_note(f"seed {seed}, tick {trial.tick}:\n{yaml.safe_dump(trial.level, default_flow_style=None)}")
            raise
    assert [case for case in cases if not seen[case]] == []
    return seen


class Trial:
    """One level. Each thing in it has a template of its own, by whose name it is known."""

    def __init__(self, seed):
        self.seed, self.dice, self.side_view, self.tick = seed, random.Random(seed), seed % 2 == 0, 0
        self.level = {"camera": {"view": "side" if self.side_view else "top"}, "templates": {}, "entities": []}

    def number(self, low, high):
        """Half the time it is a round one, since things then lie exactly flush."""
        value = self.dice.uniform(low, high)
        rounded = round(value * 2) / 2
        return rounded if low <= rounded <= high and self.chance(0.5) else round(value, 3)

    def chance(self, share):
        return self.dice.random() < share

    def one_of(self, *options):
        return self.dice.choice(options)

    def in_turn(self, *options):
        """The seeds go through them in order, each in both views."""
        return options[self.seed // 2 % len(options)]

    def draw(self, width, height, char_at=lambda x, y: "."):
        self.level["map"] = ["".join(char_at(x, y) for x in range(width)) for y in range(height)]
        return self.level["map"]

    def define(self, name, rect, **components):
        self.level["templates"][name] = {"Hitbox": {"size": [rect.width, rect.height, 1]}, **components}

    def put(self, name, rect, **components):
        self.define(name, rect, **components)
        lifted = max(0, rect.height / 2 - 0.5) if self.side_view else 0  # a tall thing is stood on its tile
        self.level["entities"].append({"template": name, "at": [rect.x - 0.5, rect.y - 0.5 + lifted]})

    def solid_platform(self):
        return {"Platform": {}} if self.side_view else {"Platform": {}, "Solid": {}}

    def rule(self, when, do):
        self.level.setdefault("rules", []).append({"when": when, "do": do})

    def await_events(self, *events):
        self.level["counters"] = {"heard": 0}
        for event in events:
            self.rule(event, {"add": {"heard": 1}})

    def start(self):
        seats = sum("Seat" in self.level["templates"][item["template"]] for item in self.level["entities"])
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "level.yaml").write_text(json.dumps(self.level))
            self.play = yard().start(path, seed=self.seed, players=seats)
        return self.play

    def step(self, keys="wait"):
        self.tick += 1
        return self.play.run(keys)

    @property
    def rows(self):
        return self.play.world.resource(TileMap).rows

    def ids(self):
        return {made.name: entity for entity, made in self.play.world.query(Template)}

    def part(self, name, kind):
        return self.play.world.get(self.ids()[name], kind)

    def rects(self):
        found = self.play.world.query(Template, Position, Hitbox)
        return {made.name: Rect(at.x, at.y, *box.size[:2]) for _, made, at, box in found}
