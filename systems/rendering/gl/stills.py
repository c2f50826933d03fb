"""Finds what frame after frame begins with: under a camera at rest, terrain and sky."""

from itertools import takewhile

from ecs_games.systems.rendering.frame import Command, DrawMesh, DrawQuads, DrawRectangle, Frame, PixelSize, State

_SETTLED = 2
"""Frames after the camera stops. Keeping a picture takes time, which a camera that only hesitates would waste."""
_PROBATION = 30
"""What changes is left out until it has lasted this many frames, so that an animation is not kept again and again."""


class Stills:
    def __init__(self) -> None:
        self._setting: object = None
        self._frames_at_rest = 0
        self._still: list[object] = []
        self._lasting: list[object] = []
        """What has stayed the same since `_still` last had the chance to grow."""

    def count(self, frame: Frame, commands: list[Command], size: PixelSize) -> tuple[int, bool]:
        """How many of the first commands have stayed the same, and whether they are those of the last answer."""
        has_depths = any(State.DEPTH_WRITE in command.state for command in commands)
        setting, opening = (size, frame.size, has_depths, frame.clear_color, frame.uniforms), _opening(commands)
        if setting != self._setting or frame.meshes:
            self._setting, self._frames_at_rest, self._still, self._lasting = setting, 0, [], opening
            return 0, False
        self._frames_at_rest += 1
        before = self._still
        self._still, self._lasting = _shared(before, opening), _shared(self._lasting, opening)
        if self._frames_at_rest % _PROBATION == _SETTLED:
            self._still, self._lasting = self._lasting, opening
        if all(isinstance(command, DrawRectangle) for command in commands[: len(self._still)]):
            self._still = []  # a sky alone is as quick to draw as to copy
        return len(self._still), self._still == before


def _shared(first: list[object], second: list[object]) -> list[object]:
    return [item for item, _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))]


def _opening(commands: list[Command]) -> list[object]:
    """All that decides what they draw, up to the first instances, sprites or lines. A key never names other data."""
    found: list[object] = []
    for command in commands:
        if isinstance(command, DrawMesh) and command.instances is None:
            found.append((command.program, command.state, command.texture, command.mesh))
        elif isinstance(command, DrawQuads):
            found.append((command.program, command.state, command.texture, command.grid, command.rows.tobytes()))
        elif isinstance(command, DrawRectangle):
            found.append(
                (command.program, command.state, command.texture, command.rectangle, command.opacity, command.depth)
            )
        else:
            break
    return found
