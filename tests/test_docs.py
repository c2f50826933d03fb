"""Follows the manuals in an empty folder: saves each block that names a file, and runs each command."""

import os
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest

from ecs_games.cli import main
from ecs_games.cli.run import command as run_command
from ecs_games.testing import make_play
from tests.machine import ROOT, python
from tests.manual import code_blocks
from tests.slow import slow_after, slow_rows_after
from tools import reference


def save(block):
    header, _, rest = block.partition("\n")
    name, adds = re.fullmatch(r"# (\S+\.\w+)(: add at the end)?", header).groups()
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(path.read_text() + rest if adds else block)


def call(line, capsys):
    program, *arguments = shlex.split(line)
    if program == "python":
        done = python(*arguments, cwd=Path.cwd())
        return done.returncode, done.stdout + done.stderr
    if arguments[0] == "run":
        # No window: the flags must exist, and the level must start.
        assert {word for word in arguments if word.startswith("--")} <= {
            flag for parameter in run_command.params for flag in parameter.opts
        }
        arguments = ["sim", *(word for word in arguments[1:] if word != "--watch")]
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    return stop.value.code or 0, "".join(capsys.readouterr())


def run(block, capsys):
    """The lines shown under a command come in its output in that order, with `...` for anything within a line."""
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, *shown = step.splitlines()
        status, output = call(line, capsys)
        assert status == any(text.startswith(("1 mistake", "the level cannot be won")) for text in shown), (
            f"{line}\n{output}"
        )
        pattern = "(?s:.*)".join(".*".join(map(re.escape, text.split("..."))) for text in shown)
        assert re.search(pattern, output.replace(os.sep, "/")), f"{line}\n{output}"


def follow(page, capsys):
    blocks = code_blocks(f"docs/{page}")
    assert blocks[-1][0] == "console"
    for language, block in blocks:
        if language == "console":
            run(block, capsys)
        elif language not in ("toml", "sh", "bat"):
            save(block)


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("page", slow_after(1, ["extending.md", "tutorial.md"]))
def test_the_page_works_as_written(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    follow(page, capsys)


@pytest.mark.parametrize(
    ("page", "game"),
    slow_rows_after(
        2, [("rules.md", "mine"), ("movement.md", "moves"), ("cookbook.md", "kitchen"), ("whole-games.md", "isle")]
    ),
)
def test_the_pages_game_works_as_written_and_gets_no_warning(page, game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    follow(page, capsys)
    assert "warning" not in call(f"ecs-games check {game}", capsys)[1]


@pytest.mark.usefixtures("opengl")
def test_the_page_on_art_works_as_written_with_its_images(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "docs/garden", tmp_path / "garden/images")
    monkeypatch.chdir(tmp_path)
    follow("art.md", capsys)
    assert "warning" not in call("ecs-games check garden", capsys)[1]


def test_the_readmes_mechanic_works():
    [rock] = [block for _, block in code_blocks("README.md") if block.startswith("rock:")]
    level = f"templates:\n{textwrap.indent(rock, '  ')}legend: {{o: rock}}\nmap: [o, o, ., ., '#']"
    play = make_play(level)
    play.run("wait*60")
    assert [entity["Position"]["y"] for entity in play.state()["entities"]] == [2.5, 3.5]


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.render(), "run: python -m tools.reference"


def test_every_field_in_the_reference_is_explained():
    rows = [line for line in reference.render().partition("## Actions")[0].splitlines() if line.startswith("| `")]
    assert [row for row in rows if row.endswith("|  |")] == []
