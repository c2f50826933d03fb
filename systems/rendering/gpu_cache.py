"""Decides which meshes and textures the GPU holds, with no call to it."""

import itertools
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np

from ecs_games.systems.rendering.frame import MeshData, Sampling, TextureData, VertexFormat
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.space import Array

T = TypeVar("T")


class Uploads:
    """What the next frame has to tell the GPU. It waits here if a frame fails halfway."""

    def __init__(self) -> None:
        self._keys = itertools.count(1)
        self._meshes: dict[int, MeshData] = {}
        self._textures: dict[int, TextureData] = {}
        self._forget: list[int] = []

    def add(self, data: MeshData | TextureData) -> int:
        key = next(self._keys)
        if isinstance(data, MeshData):
            self._meshes[key] = data
        else:
            self._textures[key] = data
        return key

    def forget(self, key: int) -> None:
        unsent = self._meshes.pop(key, None) or self._textures.pop(key, None)
        if not unsent:
            self._forget.append(key)

    def take(self) -> tuple[dict[int, MeshData], dict[int, TextureData], list[int]]:
        taken = self._meshes, self._textures, self._forget
        self._meshes, self._textures, self._forget = {}, {}, []
        return taken


class GpuCache:
    """Values by name, each with the meshes and textures that were added while it was made."""

    def __init__(self, uploads: Uploads) -> None:
        self._uploads = uploads
        self._entries: dict[Hashable, tuple[Any, list[int]]] = {}
        self._used: set[Hashable] = set()
        self._making: list[list[int]] = []

    def get(self, name: Hashable, make: Callable[[], T]) -> T:
        """What `make` returned for this name."""
        entry = self._entries.get(name)
        if entry is None:
            keys: list[int] = []
            self._making.append(keys)
            try:
                entry = self._entries[name] = (make(), keys)
            except BaseException:
                self._forget(keys)
                raise
            finally:
                self._making.pop()
        self._used.add(name)
        value: T = entry[0]
        return value

    def add_mesh(self, format: VertexFormat, vertices: Array, triangles: Array) -> int:
        """Its key. Only while `get` makes a value."""
        return self._add(MeshData(format, np.ascontiguousarray(vertices, "f4"), np.ascontiguousarray(triangles, "u4")))

    def add_texture(self, bitmap: Bitmap, sampling: Sampling, repeats: bool = False) -> int:
        """Its key. Only while `get` makes a value."""
        return self._add(TextureData(bitmap.size, bitmap.pixels, sampling, repeats))

    def texture(self, name: Hashable, paint: Callable[[], Bitmap], sampling: Sampling) -> int:
        """The key of what `paint` returned for this name."""
        return self.get(name, lambda: self.add_texture(paint(), sampling))

    def sweep(self, spare: int) -> None:
        """If more than `spare` names were not asked for since the last sweep, drop them."""
        if len(self._entries) - len(self._used) > spare:
            for name in [name for name in self._entries if name not in self._used]:
                self._forget(self._entries.pop(name)[1])
        self._used = set()

    def drop(self, is_stale: Callable[[Any], bool]) -> None:
        """Drop the values of which this holds."""
        for name in [name for name, (value, _) in self._entries.items() if is_stale(value)]:
            self._forget(self._entries.pop(name)[1])

    def clear(self) -> None:
        self._used = set()
        self.sweep(spare=0)

    def _add(self, data: MeshData | TextureData) -> int:
        self._making[-1].append(key := self._uploads.add(data))
        return key

    def _forget(self, keys: list[int]) -> None:
        for key in keys:
            self._uploads.forget(key)
