"""Chooses the language that a player most likely reads."""

import re
from collections.abc import Iterable, Sequence

_NO_LANGUAGE = ("", "c", "posix")


def system_languages() -> list[str]:
    """Locale names such as `pl_PL.UTF-8`, the most wanted first."""
    from ecs_games.frontend.platforms import this_platform  # which a browser does without

    return this_platform().languages()


def choose_language(wanted: Iterable[str], offered: Sequence[str]) -> str:
    """The first wanted language that the game has, then English. Whoever names none gets the game's own."""
    codes = [code for name in wanted if (code := re.split(r"[^a-z]", name.strip().lower())[0]) not in _NO_LANGUAGE]
    return next((code for code in [*codes, "en"] if code in offered), offered[0]) if codes else offered[0]
