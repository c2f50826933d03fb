"""Puts a program's text together. It keeps to what GLSL 3.30 and ES 3.00 share."""

from pathlib import Path

from ecs_games.systems.rendering.frame import Program

_SHADERS = Path(__file__).parent / "shaders"


def shader_source(program: Program, header: str) -> tuple[str, str]:
    """The vertex and the fragment stage. `header` has the version, any precision lines, and NO_PERSPECTIVE."""
    body = "".join((_SHADERS / f"{name}.glsl").read_text("utf-8") for name in ("common", program.name))
    head = header + "".join(f"#define {option}\n" for option in program.options)
    return f"{head}#define VERTEX\n{body}", head + body
