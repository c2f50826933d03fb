"""Whatever a stranger writes gives a ContentError or a game that runs."""

import json
import re
from collections import Counter
from random import Random

import pytest

from ecs_games import ContentError, Game
from tests.expressions.plays import stage, start
from tests.expressions.writer import ROWS, Writer

ATTACKS = [
    "().__class__.__bases__[0].__subclasses__()",
    "self.__class__",
    "self.Health.__dict__",
    "self.Vars.values.clear()",
    "event.__class__",
    "abs.__globals__",
    "__import__('math')",
    "eval('1')",
    "(lambda: 1)()",
    "[n for n in (1, 2)]",
    "max(n for n in (1, 2))",
    "(n := 1)",
    "f'{n}' == '0'",
    "'%s' % n",
    "'a' * 9999999999",
    "9 ** 9 ** 9",
    "1 << 99999999999",
    "max(*'ab')",
    "max(1, 2, **n)",
    "(yield)",
    "await n",
    "n; n",
    "b'1'",
    "1j",
    "...",
    "None",
    "1e999",
    "n\0",
]
TOKENS = [
    *"n m self other event p1 hero imp foe wall true false and or not if else in is for lambda None".split(),  # noqa: SIM905
    *".ammo .age .x .column .side .place .Health .points .Vars .Position .__class__".split(),  # noqa: SIM905
    *"+-*/%<>=!,.:;()()()[]{}'\"\\#@~|&?\n\t\0",
    *"// ** == != <= := 0 1 -1 0.5 1e308 1e-320 0x10 1_0 007 'top' f'{n}'".split(),  # noqa: SIM905
    *["9" * 19, "9" * 400, "é", "ｎ", "ª", "١", "²", "−", "\u202e", "\u2028", "\xa0", "\ufeff", "😀", "(" * 60],
]


def soup(random):
    functions = [f"{name}(" for name in stage().registry.functions]
    words = random.choices([*TOKENS, *functions], k=random.randint(1, 8))
    return random.choice(["", " "]).join(words)


def mutant(random):
    writer = Writer(random)
    words = re.findall(r"\w+|.", random.choice([writer.number, writer.truth, writer.place])())
    for _ in range(random.randint(1, 2)):
        index = random.randrange(len(words) + 1)
        words[index : index + random.randint(0, 1)] = random.choice([[], [random.choice(TOKENS)], words[:2]])
    return "".join(words)


def somewhere(random, text):
    """A level with the text in one of the places that take an expression."""
    rule = random.choice(
        [
            {"if": text, "do": {"add": {"n": 1}}},
            {"do": {"set": {"n": text}}},
            {"do": {"add": {"self.ammo": text}}},
            {"do": {"set": {text: 1}}},
            {"do": {"move": {"to": text}}},
            {"do": {"remove": text}},
            {"do": {"spawn": {"template": "imp", "at": text}}},
            {"do": {"message": f"{{{text}}}"}},
        ]
    )
    return f"rules: {json.dumps([{'when': 'tapped'} | rule], ensure_ascii=random.random() < 0.5)}"


def fate(level, script):
    """Raises anything but a ContentError."""
    try:
        play = start(ROWS, level)
    except ContentError as error:
        assert all(problem.place for problem in error.problems), error
        return "refused"
    try:
        play.run(script)
        play.moves()
    except ContentError as error:
        assert all(problem.place for problem in error.problems), error
        return "stopped"
    json.dumps(play.state(), allow_nan=False)
    assert Game(stage()).resume(json.loads(json.dumps(play.save(), allow_nan=False))).digest() == play.digest()
    return "ran"


def odd_text(seed):
    random = Random(seed)
    return somewhere(random, random.choice([soup, mutant, mutant])(random)), "tap:b2 wait"


def any_rules(seed):
    writer = Writer(Random(seed), wild=True)
    turns = seed % 3 == 0
    return writer.level(turns), " ".join(writer.steps(turns, 6))


def fates(write, seeds):
    found = Counter()
    for seed in seeds:
        level, script = write(seed)
        try:
            found[fate(level, script)] += 1
        except Exception as error:
            error.add_note(f"seed {seed}, script {script}\n{level}")
            raise
    return found


@pytest.mark.parametrize("text", ATTACKS)
def test_python_is_refused_at_load(text):
    with pytest.raises(ContentError):
        start("@", f"rules: [{{when: tapped, if: {json.dumps(text)}, do: win}}]")


@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_odd_text_is_refused_or_runs(count):
    found = fates(odd_text, range(count))
    assert found["refused"] > count / 4 and found["ran"] > count / 50, found


@pytest.mark.parametrize("count", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_any_rules_are_refused_or_run_or_stop_with_a_content_error(count):
    found = fates(any_rules, range(count))
    assert found["ran"] > count / 4, found
