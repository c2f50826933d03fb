"""The automatic checks run what the README says, and install what the tests need."""

import re

import pytest
import yaml

from tests.machine import ROOT
from tests.manual import commands

SCRIPT = (ROOT / ".ci/run").read_text(encoding="utf-8")


def readmes_test_command(shell):
    [command] = [line for line in commands("README.md", shell) if line.endswith("pytest")]
    return command


def test_the_whole_check_is_the_readmes_command_with_the_slow_tests():
    assert f"{readmes_test_command('sh')} --slow\n" in SCRIPT


@pytest.mark.parametrize("shell", ["sh", "bat"])
def test_the_workflow_runs_the_readmes_command(shell):
    workflow = yaml.safe_load((ROOT / ".github/workflows/tests.yml").read_text(encoding="utf-8"))
    assert readmes_test_command(shell) in [step.get("run") for step in workflow["jobs"]["test"]["steps"]]


def test_the_whole_check_installs_every_package_that_a_test_asks_for():
    """On a machine that already has the package, nothing else would show that it is not in the list."""
    tests = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("*.py"))
    asked = {name for names in re.findall(r'\blacking\(\s*[^,]+,\s*"(.+?)"', tests) for name in names.split()}
    installed = set(re.search(r"^packages=\((.+?)\)", SCRIPT, re.MULTILINE | re.DOTALL)[1].split())
    installed.update(re.findall(r"missing\+=\(([\w-]+)\)", SCRIPT))
    assert "chromium" in asked
    assert asked - installed == set()
