import sys

import pytest

from ecs_games.frontend.language import choose_language, system_languages


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["en_GB.UTF-8"], "en"),
        (["EN-us"], "en"),
        (["en_US\n"], "en"),
        (["de_DE", "en", "pl"], "en"),
        (["de_DE"], "pl"),
        (["", "C.UTF-8"], "pl"),
        ([], "pl"),
    ],
)
def test_the_first_wanted_language_is_chosen_and_otherwise_the_games_own(wanted, chosen):
    assert choose_language(wanted, ["pl", "en"]) == chosen


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps the language elsewhere")
@pytest.mark.parametrize(
    ("environment", "chosen"),
    [
        ({"LANG": "en_US.UTF-8"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "fr_FR"}, "fr"),
        ({"LC_MESSAGES": "fr_FR", "LC_ALL": "en_US"}, "en"),
        ({"LC_ALL": "", "LANG": "en_US"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "de:fr"}, "fr"),
        ({"LANG": "C"}, "pl"),
    ],
)
def test_the_environment_is_read_in_gettexts_order(monkeypatch, environment, chosen):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert choose_language(system_languages(), ["pl", "en", "fr"]) == chosen
