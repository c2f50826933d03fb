"""What `check` says of movement that cannot do what it seems to."""

import pytest

from ecs_games.authoring.checking import check_game
from ecs_games.errors import Report
from tests.expressions.plays import start

SIDE, ABOVE = "camera: {view: side}\n", "camera: {view: top}\n"


def warnings(level, rows="@...", about=""):
    start(rows, level, report=(report := Report()))
    assert all(problem.warning for problem in report.problems)
    return [str(problem) for problem in report.problems if about in problem.message]


@pytest.mark.parametrize(("view", "remedy"), [(SIDE, "use Platform"), (ABOVE, "add Platform")])
@pytest.mark.parametrize(
    "level",
    [
        "templates: {rock: {Hitbox: {size: [3, 1, 1]}}}\nentities: {template: rock, at: [2, 1], count: 1}",
        "entities: {template: rock, at: [2, 1], Hitbox: {size: [1, 1.5, 1]}}",
        "templates: {slab: {extends: rock, Hitbox: {size: 2}}}\nrules: {when: start, do: {spawn: slab}}",
    ],
)
def test_a_solid_well_past_its_tile(view, remedy, level):
    [warning] = warnings(view + level, "@... ....")
    assert "only the tile" in warning and remedy in warning


@pytest.mark.parametrize(
    "templates",
    [
        "rock: {Hitbox: {size: [1, 1.1, 1]}}",
        "rock: {Hitbox: {size: [1, 1, 3]}}",
        "rock: {Hitbox: {size: 2}, Platform: {}}",
        "slab: {Solid: {}, Hitbox: {size: 2}}, rock: {extends: slab, Platform: {}}",
    ],
)
def test_a_solid_that_is_as_large_as_it_seems(templates):
    assert warnings(f"templates: {{{templates}}}", "@... ..o. ....") == []


LADDERS = (
    SIDE
    + """
legend: {H: ladder, "-": rope, "=": shelf%s}
templates:
  hero: {Walk: {}, Gravity: {}, Hitbox: {}, Climb: {anywhere: %s}}
  ladder: {Tile: {}, Ladder: {}}
  rope: {Tile: {}, Ladder: {sideways: true}}
  shelf: {Tile: {solid: true, one_way: true}}
  hatch: {Tile: {solid: true}, Ladder: {}}
  guard: {extends: hero, Seat: null, Climb: {anywhere: false}}
"""
)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("...... ##H### ..H... ######", 'draw "_" here'),
        ("..H... ##H### ..H... ######", 'draw "X" here'),
        ("...... ##H..H ..H..H ######", 'draw "_" here'),
        ("...... ##H#H# ..H.H. ######", "nor off 1 more"),
    ],
)
def test_a_plain_ladder_in_a_floor_of_the_shipped_game(tmp_path, rows, words):
    (level := tmp_path / "level.yaml").write_text(f"map: {rows.split()}\nentities: [{{template: player, at: [0, 0]}}]")
    [problem] = check_game("ladders", (), str(level))[0]
    assert problem.warning and words in str(problem) and "Climb: {anywhere: true}" in problem.remedy


@pytest.mark.parametrize(
    ("legend", "anywhere", "rows", "words"),
    [
        (", T: hatch", "false", "@.. #H# .H.", 'draw "T" here'),
        (", T: hatch", "false", "@.. =H. .H.", 'draw "T" here'),
        (", T: [hatch, imp]", "false", "@.. #H# .H.", 'a terrain with "Tile: {solid: true}" and "Ladder: {}"'),
        (", G: guard", "true", "@.G #H# .H.", '"guard" cannot step off'),
    ],
)
def test_a_plain_ladder_in_a_floor(legend, anywhere, rows, words):
    [warning] = warnings(LADDERS % (legend, anywhere), rows)
    assert words in warning


@pytest.mark.parametrize(
    ("anywhere", "rows"),
    [
        ("true", "@.. #H# .H."),
        ("false", "@.. #T# .H."),
        ("false", "@.. #-# ..."),
        ("false", "@## .#H .#H"),
        ("false", "@.. .H. .H."),
    ],
)
def test_a_ladder_that_traps_nobody(anywhere, rows):
    assert warnings(LADDERS % (", T: hatch, G: guard", anywhere), rows) == []


BODIES = """
legend: {c: crate}
templates:
  hero: {Hitbox: {}, Tags: [mover], %s}
  crate: {Hitbox: {}, Velocity: {}, Tags: [mover]}
  pad: {Hitbox: {}, %s}
entities: {template: pad, at: [3, 0]}
rules: [%s]
"""
WALKER, FALLER = "Walk: {}", "Walk: {}, Gravity: {}"
MEETS = "{when: {touched: [%s]}, do: %s}"


def lost(view, hero, rules="", pad=""):
    return warnings(view + BODIES % (hero, pad, rules), "@c..", about="Velocity")


@pytest.mark.parametrize(
    "rule",
    [
        MEETS % ("hero, pad", "{change: {Velocity: {x: 5}}}"),
        MEETS % ("pad, hero", "{change: {target: other, Velocity: {x: -self.Position.x}}}"),
        MEETS % ("pad, mover", "{give: {to: other, Velocity: {x: 5}, seconds: 1}}"),
        MEETS % ("p1, pad", "{set: {self.Velocity.x: 5}}"),
        MEETS % ("crate, pad", "{add: {hero.Velocity.x: 5}}"),
        "{when: start, do: {spawn: {template: hero, at: crate, Velocity: {x: 5}}}}",
        "{when: start, each: hero, if: n == 0, do: [], else: {set: {self.Velocity.x: 5, self.Velocity.z: 5}}}",
    ],
)
def test_a_push_that_walking_overwrites(rule):
    [warning] = lost(SIDE, FALLER, rule)
    assert 'Velocity.x does nothing to "hero"' in warning and "Walk.acceleration" in warning
    assert lost(SIDE, "Walk: {acceleration: 30}", rule) == []


@pytest.mark.parametrize(
    ("view", "hero", "count"), [(SIDE, FALLER, 0), (SIDE, WALKER, 1), (ABOVE, FALLER, 1), (ABOVE, "Velocity: {}", 0)]
)
def test_y_is_overwritten_but_under_gravity_from_the_side(view, hero, count):
    assert len(lost(view, hero, pad="rules: {when: {touched: hero}, do: {set: {other.Velocity.y: -9}}}")) == count


def test_a_velocity_in_the_walkers_own_template():
    [warning] = lost(ABOVE, "Walk: {}, Velocity: {y: 2}")
    assert "Velocity.y" in warning and "Walk.acceleration" in warning


def test_a_stepper_is_told_to_move_since_no_acceleration_helps_it():
    [warning] = lost(ABOVE, "Step: {}, Walk: {acceleration: 9}", MEETS % ("hero, pad", "{set: {self.Velocity.x: 5}}"))
    assert '"move"' in warning and "Walk.acceleration" not in warning.splitlines()[-1]


@pytest.mark.parametrize(
    "rules",
    [
        MEETS % ("hero, crate", "{set: {other.Velocity.x: 5}}"),
        MEETS % ("hero, pad", "{change: {Velocity: {x: 0, y: 0, z: 4}}}"),
        MEETS % ("hero, pad", "[{become: crate}, {set: {self.Velocity.x: 5}}]"),
        MEETS % ("hero, pad", "{give: {Walk: {acceleration: 9}, Velocity: {x: 5}, seconds: 1}}"),
        MEETS % ("hero, pad", "{spawn: {template: crate, at: self, Velocity: {x: 5}}}"),
        MEETS % ("pad", "{set: {other.Velocity.x: 5}}"),
        "{when: {touched: [mover, pad]}, if: self != hero, do: {set: {self.Velocity.x: 5}}}",
    ],
)
def test_a_velocity_that_may_last(rules):
    assert lost(ABOVE, WALKER, rules) == []


@pytest.mark.parametrize("view", ["side", "top"])
@pytest.mark.parametrize("gravity", ["{}", "null"])
def test_the_shipped_spring_is_silent(tmp_path, view, gravity):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/one.yaml").write_text("map: [P.s]")
    (tmp_path / "templates.yaml").write_text(f"hero: {{Walk: {{}}, Hitbox: {{}}, Gravity: {gravity}, Tags: [mover]}}")
    (tmp_path / "game.yaml").write_text(
        f"include: [common, parts]\ncamera: {{view: {view}}}\nlegend: {{.: common/floor, P: hero, s: parts/spring}}"
    )
    assert check_game(tmp_path, ())[0] == []
