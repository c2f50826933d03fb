import re

from tests.machine import ROOT


def test_list_shows_every_shipped_game_with_its_levels(cli):
    result = cli("list")
    assert (result.status, result.err) == (0, "")
    levels = list(ROOT.glob("content/*/levels/*.yaml"))
    assert levels
    for level in levels:
        entry = re.search(rf"^{level.parent.parent.name} .*(\n .*)*", result.out, re.MULTILINE)
        assert entry
        assert level.stem in entry[0]
    assert not re.search(r"^common\b", result.out, re.MULTILINE)
