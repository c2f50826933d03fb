import re

from tests.machine import ROOT


def test_list_shows_every_shipped_game_with_its_levels(cli):
    result = cli("list")
    assert (result.status, result.err) == (0, "")
    levels = list(ROOT.glob("content/**/levels/*.yaml"))
    assert levels
    for level in levels:
        name = level.parents[1].relative_to(ROOT / "content").as_posix()
        entry = re.search(rf"^{name} .*(\n .*)*", result.out, re.MULTILINE)
        assert entry
        assert level.stem in entry[0]
    assert not re.search(r"^(common|parts)\b", result.out, re.MULTILINE)
