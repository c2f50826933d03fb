import json
from pathlib import Path

PLUGIN = """\
import dataclasses

def register(registry):
    registry.component(dataclasses.make_dataclass("Belt", [("speed", float, 1.0)]))
"""


def test_it_prints_one_schema_for_all_files_or_for_one_kind(cli):
    assert {"Walk", "Part", "Camera"} <= json.loads(cli("schema").out)["$defs"].keys()
    assert "Camera" not in json.loads(cli("schema", "template").out)["$defs"]


def test_a_plugin_is_in_what_it_prints_and_writes(cli):
    Path("belts.py").write_text(PLUGIN)
    printed = cli("schema", "level", "--plugin", "belts.py").out
    cli("schema", "--into", "schema", "--plugin", "belts.py")
    assert "Belt" in json.loads(printed)["$defs"]
    assert Path("schema/level.json").read_text() == printed


def test_a_wrong_kind_gets_the_nearest(cli):
    result = cli("schema", "levels")
    assert (result.status, 'did you mean "level"' in result.err) == (2, True)
