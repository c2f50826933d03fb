"""Describes the machine that the figures were taken on."""

import os
import platform
import re
from importlib import metadata
from pathlib import Path

from ecs_games.errors import MachineError
from ecs_games.systems.rendering.gl.context import headless_context

_PEERS = ("arcade", "pymunk", "pygame-ce", "ursina", "panda3d", "minigrid", "griddly")


def describe_machine() -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    lines = [
        f"CPU: {_processor()}, {cores} cores",
        f"OpenGL: {_renderer()}",
        f"Python: {platform.python_version()} on {platform.system()}",
        "Peers: " + ", ".join(f"{name} {_version(name)}" for name in _PEERS),
    ]
    return "\n".join(f"- {line}" for line in lines)


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text("utf-8")) if info.exists() else None
    return named[1] if named else platform.processor() or platform.machine()


def _renderer() -> str:
    try:
        return str(headless_context().info["GL_RENDERER"])
    except MachineError:
        return "none"


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "not installed"
