"""Reads the code out of the manual's pages."""

import re

from tests.machine import ROOT

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def code_blocks(page):
    """Each block's language and text."""
    return _BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))


def commands(page, shell):
    """The lines of a page's blocks for one shell, `sh` or `bat`."""
    return [line for language, block in code_blocks(page) if language == shell for line in block.splitlines()]
