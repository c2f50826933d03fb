import contextlib
import json
import random

import pytest

from ecs_games import ContentError
from ecs_games.loading.folder import is_starter
from ecs_games.testing import make_play
from tests.helpers import shipped
from tests.runtime.plays import GAMES, GIFTS, game_of, through_json, under_way, wander
from tests.slow import large_games_slow

VALUES = [
    None,
    True,
    0,
    1,
    2,
    -1,
    99,
    0.5,
    -1e9,
    1e300,
    10**30,
    float("nan"),
    "",
    "x",
    "1",
    [],
    [1],
    [[]],
    {},
    {"x": 1},
]


def slots(data, path=()):
    """Each container and key in the data, with the way there."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key, (*path, key)
        yield from slots(data[key], (*path, key))


def damage(data, dice):
    """Change one thing, and say what. A field is as likely as any other, however many entities have it."""
    everywhere, by_name = list(slots(data)), {}
    for slot in everywhere:
        by_name.setdefault(tuple(step for step in slot[2] if not str(step).isdigit()), []).append(slot)
    holder, key, path = dice.choice(dice.choice(list(by_name.values())))
    other, other_key, _ = dice.choice(everywhere)
    how = dice.choice(["delete", "replace", "replace", "borrow", "nudge"])
    if how == "delete":
        del holder[key]
        return path, how
    if how == "nudge" and type(holder[key]) in (int, float):
        holder[key] += dice.choice([-1, 1, 5, -1000, 1000])
    else:
        holder[key] = json.loads(json.dumps(other[other_key] if how == "borrow" else dice.choice(VALUES)))
    return path, holder[key]


def check_damage(game, good, seeds):
    refused = 0
    for seed in seeds:
        data = through_json(good)
        done = damage(data, random.Random(seed))
        try:
            try:
                play = game.resume(data)
            except ContentError as error:
                assert "the save" in str(error)
                refused += 1
                continue
            # Values that are each right may still meet a limit of the game, such as a shot from off the map.
            with contextlib.suppress(ContentError):
                wander(play, 3)
            play.state()
            if play.moves():
                play.run("undo*9")
            assert game.resume(through_json(play.save())).digest() == play.digest()
        except Exception as error:
            error.add_note(f"seed {seed}: {done!r:.300}")
            raise
    assert refused > len(seeds) // 4


@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_a_damaged_save_is_refused_or_plays_on(name):
    check_damage(shipped(name), under_way(name).save(), range(16))


@pytest.mark.slow
@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_many_damaged_saves_are_refused_or_play_on(name):
    check_damage(shipped(name), under_way(name).save(), range(16, 100 if is_starter(name) else 250))


@pytest.mark.slow
def test_a_damaged_loan_is_refused_or_plays_on():
    play = make_play(GIFTS)
    play.run("right*8")
    check_damage(game_of(play), play.save(), range(400))


@pytest.mark.parametrize("key", ["level", "set"])
@pytest.mark.parametrize("text", ["{", "[]", 3])
def test_damaged_content_is_refused(key, text):
    with pytest.raises(ContentError, match=f"{key} should hold a mapping"):
        shipped("coins").resume(under_way("coins", steps=0).save() | {key: {"!": text}})


@pytest.mark.parametrize(
    ("parts", "complaint"),
    [
        ({"Position": {"x": "far"}}, "entity 2.Position.x should be of the type float"),
        ({"Position": {"x": 1e6}}, "entity 2.Position is off the map"),
        ({"Position": {"w": 1}}, "entity 2.Position.w is no field of Position"),
        ({"Walk": {"speed": -1}}, "entity 2.Walk.speed is out of its bounds"),
        ({"Position": {"x": {"!": "far"}}}, "entity 2.Position is off the map"),
        ({"Gifts": {"items": [{"what": "big", "until": 9, "replaced": "x"}]}}, "Gifts.items does not fit"),
        ({"Wings": {}}, 'entity 2 this game has no "Wings"'),
        ({"template": "dragon"}, "entity 2 is of the template 'dragon'"),
    ],
)
def test_the_error_names_the_place_and_the_cause(parts, complaint):
    data = under_way("ladders").save()
    data["world"]["entities"]["2"] |= parts
    with pytest.raises(ContentError, match=complaint):
        shipped("ladders").resume(data)
