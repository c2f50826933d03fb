"""Chooses the language that a player most likely reads."""

import locale
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence


def system_languages() -> list[str]:
    """Locale names such as `pl_PL.UTF-8`, the most wanted first."""
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    main = next((os.environ[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if os.environ.get(name)), "")
    if sys.platform == "darwin" and not main:
        main = subprocess.run(["defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True).stdout
    return [*os.environ.get("LANGUAGE", "").split(":"), main]


def choose_language(wanted: Iterable[str], offered: Sequence[str]) -> str:
    """The first wanted language that the game has, and otherwise its own."""
    codes = (re.split(r"[^a-z]", name.strip().lower())[0] for name in wanted)
    return next((code for code in codes if code in offered), offered[0])
