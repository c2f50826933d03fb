"""Gets frames into a window's framebuffer or into memory, with smooth edges if asked."""

import warnings
from typing import Any

import moderngl

from ecs_games.systems.rendering.frame import Frame, PixelSize
from ecs_games.systems.rendering.gl.executor import Executor


class Output:
    """Call `release` when done with it."""

    def __init__(self, context: moderngl.Context, samples: int) -> None:
        self._context, self._samples = context, min(samples, context.max_samples)
        # A phone's frames go back and forth between two sizes, but samples take too much memory to keep a spare.
        self._sizes_kept = 1 if self._samples else 2
        self._executor = Executor(context)
        self._framebuffers: dict[PixelSize, dict[str, moderngl.Framebuffer]] = {}
        """By size, the last used last, and by purpose."""

    def show(self, frame: Frame, target: Any) -> None:
        surface = self._framebuffer("samples", frame.size) if self._samples else target
        _bind(surface, frame.size)
        self._executor.execute(frame, surface)
        if surface is not target:
            self._resolve(surface, target, frame.size)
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
        while self._framebuffers:
            self._release_oldest()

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
        if purpose == "resolved":
            texture = context.texture(size, 4)
            texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
            return context.framebuffer(texture)
        samples = self._samples if purpose == "samples" else 0
        color = context.renderbuffer(size, samples=samples)
        return context.framebuffer(color, context.depth_renderbuffer(size, samples=samples))

    def _release_oldest(self) -> None:
        for framebuffer in self._framebuffers.pop(next(iter(self._framebuffers))).values():
            for item in (framebuffer, *framebuffer.color_attachments, framebuffer.depth_attachment):
                if item is not None:
                    item.release()


def _bind(framebuffer: Any, size: PixelSize) -> None:
    """A window's own viewport and scissor go stale when it is resized."""
    framebuffer.viewport = framebuffer.scissor = (0, 0, *size)
    framebuffer.use()
