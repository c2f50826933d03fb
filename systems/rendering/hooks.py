"""Where mechanics and plug-ins add to the picture."""

import functools
import importlib
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from ecs_games.ecs import World
from ecs_games.errors import error_at, suggest
from ecs_games.systems.hud import Line
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.poses import Pose, animate_actors
from ecs_games.systems.rendering.view import View
from ecs_games.systems.rendering.widgets import OverlayItem

T = TypeVar("T")
TickHook = Callable[[World, View], None]
FrameHook = Callable[[World, View, float], None]
LayerHook = Callable[[World, View, Canvas], None]


class HudPicture(NamedTuple):
    paint: Callable[[World, Line, int], Bitmap]
    marks: Callable[[World, Line, OverlayItem, int], list[OverlayItem]]


class Stages(Generic[T]):
    """Hooks by stage. Within one they go by module and name, so the order of registration never shows."""

    def __init__(self, what: str, *names: str) -> None:
        self._what = what
        self._named: dict[str, list[tuple[str, T]]] = {name: [] for name in names}

    def add(self, stage: str, hook: T, name: str) -> None:
        if stage not in self._named:
            raise error_at(None, f'visual "{name}": there is no {self._what} "{stage}"', suggest(stage, self._named))
        self._named[stage].append((name, hook))
        self._named[stage].sort(key=lambda item: item[0])

    def __getitem__(self, stage: str) -> list[T]:
        return [hook for _, hook in self._named[stage]]


class Visuals:
    """What each `add_visuals(visuals)` is given. A hook reads the world, and writes only to the view."""

    def __init__(self, sources: Iterable[Callable[[Any], None] | str] = ()) -> None:
        self.tick_hooks: Stages[TickHook] = Stages("stage", "place", "pose", "react")
        self.frame_hooks: Stages[FrameHook] = Stages("stage", "move", "look")
        self.layers: Stages[LayerHook] = Stages("layer", "floor", "above_floor", "front")
        self.hiding: list[type] = []
        self.hud_pictures: dict[str, HudPicture] = {}
        for source in dict.fromkeys(sources):
            (_imported(source) if isinstance(source, str) else source)(self)

    def animate(self, kind: type[T], function: Callable[[T, Pose], None]) -> None:
        """Call `function(component, pose)` in each frame, for each drawn entity that has this component."""
        name = _full_name(function)
        self.frame_hooks.add("move", functools.partial(animate_actors, _checked(kind), function, name), name)

    def after_tick(self, function: TickHook, stage: str = "react") -> None:
        """Call `function(world, view)` after each tick, and once when the scene opens.

        In `place` the actors are where the tick left them. In `pose` they also have a gait and a facing. In `react`
        it is known how long the tick takes to show. Particles burst after that.
        """
        self.tick_hooks.add(stage, function, _full_name(function))

    def each_frame(self, function: FrameHook, stage: str = "move") -> None:
        """Call `function(world, view, seconds)` in each frame, to change `view.stance`.

        In `move` it adds to where and how large the actors are. In `look` their places are final.
        """
        self.frame_hooks.add(stage, function, _full_name(function))

    def layer(self, function: LayerHook, layer: str = "front") -> None:
        """Call `function(world, view, canvas)` to draw: under the actors in `floor` and `above_floor`, or after."""
        self.layers.add(layer, function, _full_name(function))

    def hide(self, kind: type) -> None:
        """Draw no entity that has this component."""
        self.hiding.append(_checked(kind))

    def hud_picture(
        self,
        role: str,
        paint: Callable[[World, Line, int], Bitmap],
        marks: Callable[[World, Line, OverlayItem, int], list[OverlayItem]],
    ) -> None:
        """Show the HUD's lines of this role as `paint(world, line, height)`, under `marks(world, line, item, unit)`."""
        self.hud_pictures[role] = HudPicture(paint, marks)


def _imported(module: str) -> Callable[[Visuals], None]:
    try:
        function: Callable[[Visuals], None] = importlib.import_module(module).add_visuals
    except (ImportError, AttributeError) as error:
        raise error_at(None, f'the visuals "{module}" cannot be loaded: {error}') from error
    return function


def _checked(kind: Any) -> type:
    if not isinstance(kind, type):
        raise error_at(None, f"a visual needs a component's class, not {kind!r}")
    return kind


def _full_name(function: Any) -> str:
    named = function if hasattr(function, "__qualname__") else type(function)
    return f"{named.__module__.rpartition('.')[2]}.{named.__qualname__}"
