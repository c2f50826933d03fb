"""Gets frames into a window's framebuffer or into memory, with smooth edges if asked."""

import math
import warnings
from typing import Any

import moderngl

from ecs_games.systems.rendering.frame import Command, Frame, PixelSize, State
from ecs_games.systems.rendering.gl.context import is_software
from ecs_games.systems.rendering.gl.executor import NO_NUDGE, Executor, Nudge
from ecs_games.systems.rendering.gl.stills import Stills


class Output:
    """Call `release` when done with it."""

    def __init__(self, context: moderngl.Context, samples: int) -> None:
        self._context, self._samples = context, min(samples, context.max_samples)
        # A phone's frames go back and forth between two sizes, but samples take too much memory to keep a spare.
        self._sizes_kept = 1 if self._samples else 2
        self._executor = Executor(context)
        self._stills = Stills() if is_software(context) and not self._samples else None
        self._framebuffers: dict[PixelSize, dict[str, moderngl.Framebuffer]] = {}
        """By size, the last used last, and by purpose."""

    def show(self, frame: Frame, target: Any, grain: int = 1, sharp: int = 0) -> None:
        """All but the last `sharp` commands are drawn in squares of `grain` pixels, unless edges are to be smooth."""
        self._executor.take_in(frame)
        if self._samples:
            samples = self._framebuffer("samples", frame.size)
            self._draw_afresh(frame, frame.commands, samples, frame.size)
            self._resolve(samples, target, frame.size)
        else:
            split = len(frame.commands) - sharp
            self._draw_scene(frame, frame.commands[:split], target, grain)
            self._executor.run(frame.commands[split:], target)
        while len(self._framebuffers) > self._sizes_kept:
            self._release_oldest()
        if (error := self._context.error) != "GL_NO_ERROR":
            warnings.warn(f"OpenGL reported {error}, so the picture may be wrong", RuntimeWarning, stacklevel=1)

    def read(self, frame: Frame) -> bytes:
        """The picture as RGBA, from the bottom left."""
        target = self._framebuffer("picture", frame.size)
        self.show(frame, target)
        return target.read(components=4)

    def release(self) -> None:
        # ModernGL goes back to the last framebuffer used whenever it makes one, even if that has been released.
        self._context.detect_framebuffer(0).use()
        self._executor.release()
        self._stills = self._stills and Stills()
        while self._framebuffers:
            self._release_oldest()

    def _draw_scene(self, frame: Frame, commands: list[Command], target: Any, grain: int) -> None:
        """In software, copying the colours and depths of what stands still is far quicker than drawing it again.

        Not so into a window, whose rows run the other way. That, like a coarse picture, gets it by way of a texture.
        """
        size = (math.ceil(frame.size[0] / grain), math.ceil(frame.size[1] / grain))
        still, is_kept = self._stills.count(frame, commands, size) if self._stills else (0, False)
        is_direct = grain == 1 and not (still and _is_a_window(target))
        page: Any = target if is_direct else self._framebuffer("page", size)
        nudge = _nudge(frame.size, size, grain)
        if still:
            kept = self._framebuffer("still", size)
            if not is_kept:
                self._draw_afresh(frame, commands[:still], kept, size, nudge)
            _bind(page, size)
            self._context.copy_framebuffer(page, kept)
            self._executor.run(commands[still:], page, nudge)
        else:
            self._draw_afresh(frame, commands, page, size, nudge)
        if not is_direct:
            _bind(target, frame.size)
            across, up = (count * grain / pixels for count, pixels in zip(size, frame.size, strict=True))
            self._executor.cover(page.color_attachments[0], across, up)

    def _draw_afresh(
        self, frame: Frame, commands: list[Command], target: Any, size: PixelSize, nudge: Nudge = NO_NUDGE
    ) -> None:
        _bind(target, size)
        # What is masked is not cleared.
        target.depth_mask = any(State.DEPTH_WRITE in command.state for command in frame.commands)
        target.clear(*frame.clear_color, 1.0)
        self._executor.run(commands, target, nudge)

    def _resolve(self, samples: moderngl.Framebuffer, target: Any, size: PixelSize) -> None:
        """By way of a texture, since OpenGL copies samples only between equal formats, and a window's can be any."""
        resolved: Any = self._framebuffer("resolved", size)
        _bind(resolved, size)
        self._context.copy_framebuffer(resolved, samples)
        _bind(target, size)
        self._executor.cover(resolved.color_attachments[0])

    def _framebuffer(self, purpose: str, size: PixelSize) -> moderngl.Framebuffer:
        made = self._framebuffers[size] = self._framebuffers.pop(size, {})
        if purpose not in made:
            made[purpose] = self._make_framebuffer(purpose, size)
        return made[purpose]

    def _make_framebuffer(self, purpose: str, size: PixelSize) -> moderngl.Framebuffer:
        context = self._context
        if purpose in ("resolved", "page"):
            texture = context.texture(size, 4)
            texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
            texture.repeat_x = texture.repeat_y = False
            return context.framebuffer(texture, context.depth_renderbuffer(size) if purpose == "page" else None)
        samples = self._samples if purpose == "samples" else 0
        color = context.renderbuffer(size, samples=samples)
        return context.framebuffer(color, context.depth_renderbuffer(size, samples=samples))

    def _release_oldest(self) -> None:
        for framebuffer in self._framebuffers.pop(next(iter(self._framebuffers))).values():
            for item in (framebuffer, *framebuffer.color_attachments, framebuffer.depth_attachment):
                if item is not None:
                    item.release()


def _is_a_window(framebuffer: moderngl.Framebuffer) -> bool:
    return framebuffer.glo == 0


def _nudge(full: PixelSize, size: PixelSize, grain: int) -> Nudge:
    """Has each square take the colour of its first pixel. Its middle may lie between two pixels of an image."""
    across, up = (pixels / (grain * count) - 1 for pixels, count in zip(full, size, strict=True))
    return across, up, across + (1 - 1 / grain) / size[0], up + (1 - 1 / grain) / size[1]


def _bind(framebuffer: Any, size: PixelSize) -> None:
    """A window's own viewport and scissor go stale when it is resized."""
    framebuffer.viewport = framebuffer.scissor = (0, 0, *size)
    framebuffer.use()
