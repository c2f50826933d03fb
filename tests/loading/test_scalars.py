from typing import Annotated

import pytest
from annotated_types import Ge, Gt, Le, Lt
from pydantic import ValidationError

from ecs_games.loading.scalars import BadValue, adapter, read_scalar
from tests.loading.sample import LEVEL, TEMPLATES, assert_only, hero, problems, state


@pytest.mark.parametrize(("text", "speed"), [("010", 10), ("1e3", 1000), ('"4.5"', 4.5), ("' 4 '", 4), (".5", 0.5)])
def test_a_number_is_read_as_written_quoted_or_not(tmp_path, text, speed):
    assert hero(tmp_path, templates=TEMPLATES.replace("speed: 5", f"speed: {text}"))["Walk"]["speed"] == speed


@pytest.mark.parametrize("text", ["no", "on", "010", "1e3", "1:30", "2024-01-02"])
def test_text_stays_text(tmp_path, text):
    assert text in state(tmp_path, level=f"{LEVEL}hud:\n  - text: {text}\n")["hud"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".nan", "NaN"),
        ("-.inf", "finite"),
        ("1e999", "finite"),
        ("-1", "at least 0"),
        ("fast", "a number"),
        ("", "nothing"),
    ],
)
def test_a_wrong_number_is_refused_with_a_remedy(tmp_path, text, cause):
    found = problems(tmp_path, templates=TEMPLATES.replace("speed: 5", f"speed: {text}"))
    assert_only(found, "templates.yaml:3:", "Walk.speed", cause)
    assert not found[0].endswith("^")


@pytest.mark.parametrize(("text", "cause"), [("1.5", "whole number"), ("9" * 400, "20 digits")], ids=["half", "huge"])
def test_a_counter_is_a_whole_number_of_a_sane_size(tmp_path, text, cause):
    assert_only(problems(tmp_path, level=f"counters: {{score: {text}}}\n{LEVEL}"), "levels/a.yaml:1:19:", cause)


@pytest.mark.parametrize(
    "hint", [int, float, bool, str, Annotated[int, Ge(0), Lt(7)], Annotated[float, Gt(0), Le(1)]], ids=str
)
def test_what_is_read_without_pydantic_is_what_pydantic_reads(hint):
    validator = adapter(hint)
    for text in ["0", "-0", "007", "1", "-1", "1.0", "0.1", "1.1", "9" * 15, "0." + "3" * 30, "true", "false", "", "٣"]:
        try:
            expected = validator.validate_python(text)
        except ValidationError:
            with pytest.raises(BadValue):
                read_scalar(text, hint)
        else:
            assert repr(read_scalar(text, hint)) == repr(expected)
