import os
import subprocess
import sys

import pytest

from tests.loading.sample import GAME, LEVEL, ROWS, TEMPLATES, assert_only, problems, state, write_game
from tests.slow import slow_after

SAVERS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "trailing tabs": lambda text: text.replace("\n", "\t\n").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("|\n", "|\n\n     \n") + "\n  \n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("save", slow_after(4, SAVERS.values()), ids=SAVERS)
def test_files_as_people_save_them_load_like_clean_ones(tmp_path, save):
    clean = state(tmp_path / "clean")
    assert state(tmp_path / "yaml", game=save(GAME), templates=save(TEMPLATES), level=save(LEVEL)) == clean
    assert state(tmp_path / "bare", {"levels/a.txt": save("\n".join(ROWS) + "\n")}, level=None) == clean


def test_file_endings_may_be_upper_case(tmp_path):
    files = {"GAME.YAML": GAME, "Templates.YML": TEMPLATES, "levels/a.YAML": LEVEL}
    assert state(tmp_path, files, game=None, templates=None, level=None)["map"] == ROWS


@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        ("title: Łąka\n".encode("cp1250"), "1:8", "legacy encoding"),
        ("title: Łóżko\n".encode("utf-16-le"), "1:1", "UTF-16 without"),
        (b"title: a\nmap: \x07", "2:6", "U+0007"),
        (b"#" * (4 * 1024 * 1024 + 1), "1:1", "limit of 4 MB"),
    ],
    ids=["legacy", "utf-16", "control", "large"],
)
def test_a_file_that_is_not_unicode_text_is_refused_by_cause(tmp_path, data, place, cause):
    assert_only(problems(tmp_path, level=data), f"levels/a.yaml:{place}:", cause)


@pytest.mark.slow
def test_any_script_works_in_an_ascii_locale(tmp_path):
    from PIL import Image

    folder = write_game(tmp_path / "迷路", templates=TEMPLATES + "  Appearance: {image: żółw.png}\n")
    (folder / "images").mkdir()
    Image.new("RGB", (2, 2)).save(folder / "images" / "żółw.png")
    (folder / "levels" / "łąka.yaml").write_bytes("titel: Łąka\n".encode() + LEVEL.encode())
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([sys.executable, "-m", "ecs_games", "check", folder], env=ascii_only, capture_output=True)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-3:] == [b'did you mean "title"?', b"", b"1 mistake"]
