"""Shows on which systems and Pythons the README's install needs a compiler. It needs the `dev` extra and a network.

pip takes the newest version that is allowed, with or without a wheel. So it is not enough that wheels can be found:
they must be of the versions that a plain install picks.
"""

import re
import subprocess
import sys
from pathlib import Path

import click

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows x64": "x86_64-pc-windows-msvc",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Linux x64": "x86_64-manylinux_2_28",
    "Windows on Arm": "aarch64-pc-windows-msvc",
    "Linux on Arm": "aarch64-manylinux_2_28",
}
"""Each with uv's name for it."""


def resolve(platform: str, python: str, *arguments: str, pins: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--color=never"]
    # Without --python, uv spends seconds each time in search of an interpreter of that version.
    target = ["--python", sys.executable, "--python-platform", platform, "--python-version", python]
    return subprocess.run([*command, *target, *arguments], input=pins, capture_output=True, encoding="utf-8")


def compiled(platform: str, python: str, pyproject: Path = PYPROJECT) -> list[str]:
    """The packages that installing with the `test` extra would build from source."""
    picked = resolve(platform, python, str(pyproject), "--extra", "test")
    if picked.returncode:
        raise click.ClickException(f"nothing resolves for Python {python} on {platform}\n{picked.stderr}")
    pins = dict(line.split("==") for line in picked.stdout.split())
    names: list[str] = []
    # uv names only the first package that has no wheel.
    while True:
        wanted = "\n".join(f"{name}=={version}" for name, version in pins.items() if name not in names)
        wheels = resolve(platform, python, "-", "--no-deps", "--only-binary", ":all:", pins=wanted)
        if not wheels.returncode:
            return sorted(names)
        if not (lacking := re.search(r"Wheels are required for `(.+?)`", wheels.stderr)):
            raise click.ClickException(wheels.stderr)
        names.append(lacking[1])


@click.command(help=__doc__)
def main() -> None:
    click.echo(f"| System | {' | '.join(PYTHONS)} |")
    click.echo("|---" * (1 + len(PYTHONS)) + "|")
    for system, platform in SYSTEMS.items():
        lacking = (compiled(platform, python) for python in PYTHONS)
        cells = (f"compiles {', '.join(names)}" if names else "wheels" for names in lacking)
        click.echo(f"| {system} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
