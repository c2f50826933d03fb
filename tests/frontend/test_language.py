from types import SimpleNamespace

import pytest

from ecs_games.frontend.language import choose_language, system_languages


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["en_GB.UTF-8"], "en"),
        (["EN-us"], "en"),
        (["en_US\n"], "en"),
        (["de_DE", "en", "pl"], "en"),
        (["de_DE", "pl", "en"], "pl"),
        (["", "de_DE.UTF-8"], "en"),
        (["es-419", "es"], "en"),
        (["", "C.UTF-8"], "pl"),
        (["POSIX"], "pl"),
        ([], "pl"),
    ],
)
def test_the_first_wanted_language_is_chosen_then_english_and_with_none_the_games_own(wanted, chosen):
    assert choose_language(wanted, ["pl", "en"]) == chosen


def test_a_game_with_no_english_keeps_its_own_language():
    assert choose_language(["de_DE"], ["pl", "fr"]) == "pl"


def chosen_on(monkeypatch, system, environment):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("ecs_games.frontend.platforms.sys", SimpleNamespace(platform=system))
    return choose_language(system_languages(), ["pl", "en", "fr"])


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
    assert chosen_on(monkeypatch, "linux", environment) == chosen


@pytest.mark.parametrize(("number", "chosen"), [(0x40C, "fr"), (0x415, "pl"), (0x407, "en"), (0x1400, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, number, chosen):
    """0x407 is German, and 0x1400 is any language that has no number."""
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    assert chosen_on(monkeypatch, "win32", {"LANG": "pl_PL"}) == chosen


@pytest.mark.parametrize(
    ("environment", "preference", "chosen"),
    [({}, "fr_CA\n", "fr"), ({"LANG": "en_US"}, "fr_CA\n", "en"), ({}, "", "pl")],
)
def test_macos_is_asked_when_no_terminal_has_said(monkeypatch, environment, preference, chosen):
    answers = {"defaults read -g AppleLocale": SimpleNamespace(stdout=preference)}
    monkeypatch.setattr("subprocess.run", lambda command, **_: answers[" ".join(command)])
    assert chosen_on(monkeypatch, "darwin", environment) == chosen
