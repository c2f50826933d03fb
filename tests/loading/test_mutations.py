"""Whatever is done to a game's files, it is refused with a ContentError or it runs."""

import contextlib
import json
import random
import re
import shutil

import pytest

import ecs_games
from ecs_games.loading.files import is_yaml
from ecs_games.loading.folder import SHIPPED, shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases
from tests.slow import large_games_slow, slow_after

WORD = re.compile(r'"[^"\n]*"|[\w./$-]+')
ODD_VALUES = [
    *("", "null", "0", "-1", "1", "0.001", "1e-300", "999", "1e30", ".nan", "4,5", "yes", '""', "#", "*a", "&a"),
    *("[]", "{}", "[[]]", "[null]", "[0, 0]", "{a: null}", "self", "other", "p1", "p9", "random", "a/b", "$a"),
    *('"{"', '"{a.b.c}"', '"\\0"', "\t", "\u00a0", "ż", "../a", "!!set", "|", "<<"),
]


def mutate(text: str, dice: random.Random) -> str:
    lines, word = text.splitlines(keepends=True), dice.choice(list(WORD.finditer(text)))
    row, at = dice.randrange(len(lines)), dice.randrange(len(text))
    value = dice.choice(list(re.finditer(r"(?<=: )(\{[^{}\n]*\}|\[[^][\n]*\]|[^,{}\n]+)", text)) or [word])
    match dice.randrange(10):
        case 0 | 1 | 2 | 3:
            return text[: value.start()] + dice.choice(ODD_VALUES) + text[value.end() :]
        case 4:
            return text[: word.start()] + dice.choice(ODD_VALUES) + text[word.end() :]
        case 5 | 6:
            return text[: word.start()] + dice.choice(WORD.findall(text)) + text[word.end() :]
        case 7:
            return text[:at] + dice.choice(["", *"#:-,[]{}\"' \n"]) + text[at + 1 :]
        case 8:
            del lines[row]
        case _:
            lines.insert(row, dice.choice(lines))
    return "".join(lines)


def try_mutations(game, folder, seeds):
    shutil.copytree(SHIPPED / game, folder, dirs_exist_ok=True)
    files = sorted(path for path in folder.rglob("*") if is_yaml(path) or path.parent.name == "levels")
    originals = {path: path.read_text(encoding="utf-8") for path in files}
    weights = [4 if path.stem in ("game", "templates") else 1 for path in files]
    for seed in seeds:
        dice = random.Random(f"{game} {seed}")
        path = dice.choices(files, weights)[0]
        path.write_text(mutate(originals[path], dice), encoding="utf-8")
        try:
            with contextlib.suppress(ecs_games.ContentError):
                play(game, folder, path, dice)
        except Exception as error:
            changed = set(path.read_text(encoding="utf-8").splitlines()) ^ set(originals[path].splitlines())
            error.add_note(f"seed {seed} changed {path.name}: {sorted(changed)}")
            raise
        finally:
            path.write_text(originals[path], encoding="utf-8")


def play(game, folder, changed, dice):
    loaded = LoadedGame(folder)
    if changed.parent.name == "tests":
        before = set((SHIPPED / game / "tests" / changed.name).read_text(encoding="utf-8").splitlines())
        lines = changed.read_text(encoding="utf-8").splitlines()
        first = next((number for number, line in enumerate(lines, 1) if line not in before), 1)
        for case in [case for case in read_cases(loaded, changed) if case.node.place.line <= first][-1:]:
            case.prepare(must_expect=True)
    elif loaded.levels:
        running = ecs_games.Game(loaded).start(changed if changed.parent.name == "levels" else None, seed=1)
        for _ in range(20):
            if running.moves():
                running.run(dice.choice(running.moves()))
                break
            running.world.tick()
        json.dumps(running.state(), allow_nan=False)


@pytest.mark.parametrize("seeds", slow_after(1, [range(1), range(1, 12)]), ids=str)
@pytest.mark.parametrize("game", large_games_slow(shipped_games(playable=False)))
def test_mutated_content_is_refused_or_runs(tmp_path, game, seeds):
    try_mutations(game, tmp_path / game, seeds)
