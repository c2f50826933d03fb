"""One level being played on a screen: keeps its simulation in step with the clock on the wall."""

import math
from collections import deque
from typing import Any

from ecs_games.algorithms.squares import square_name
from ecs_games.components.sounds import Sound
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT
from ecs_games.frontend.controls import Controls
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.script import read_held, split_steps, write_held
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.rendering.camera import watched
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.shared.moves import TAP

LONGEST_FRAME = 0.1
"""Time lost in a longer stall is dropped, since catching up would only stall again."""
_EARSHOT = 40.0


class Round:
    """A real-time level. It holds still until a player first does something."""

    def __init__(self, choice: Choice, simulation: Simulation) -> None:
        self.choice, self.simulation = choice, simulation
        self.scene = Scene(simulation.world)
        self.controls = Controls(simulation.level.settings.controls, simulation.players)
        self.begun = self.introduced = simulation.players == 0
        """The controls are shown until a key or a tap, since a mouse is so easily nudged."""
        self._sounds: list[tuple[float, str, float]] = []
        """When each is due on the view's clock, its name and its volume."""
        self.seconds_over = 0.0
        self.frozen = False
        """Whether the inspector holds the world still."""
        self.script: deque[tuple[Any, int]] | None = None
        """In a replay, the steps that are left, which take the place of the controls."""
        self.start: dict[str, Any] | None = None
        """In a replay, the keys of the scenario that started it."""
        self._owed = 0.0
        self._note_sounds()
        simulation.observers += [self.scene.take_tick, self._note_sounds]

    def follow_script(self, script: str) -> None:
        self.script = deque(step for step in self.simulation.check(script) if step[1])
        self.begun = self.introduced = True

    def step(self) -> None:
        """Run one tick, if the game can go on."""
        simulation = self.simulation
        if simulation.over or self.script is not None:
            if (held := self._next_scripted()) is not None and not simulation.over:
                simulation.hold(held)
            return
        # Through the script's text, so that a recording holds exactly what the simulation saw.
        step = split_steps(write_held(self.controls.take()))[0]
        simulation.hold(read_held(step, simulation.actions, simulation.players))

    def press(self, name: str, value: float, pad: int) -> None:
        self.controls.set(name, value, pad)
        if value:
            self.begun = self.introduced = True

    def look(self, dx: float, dy: float) -> None:
        """The mouse has moved this many pixels right and up."""
        camera = self.simulation.level.settings.camera
        self.controls.move("mouse.x", dx * camera.sensitivity)
        self.controls.move("mouse.y", dy * camera.sensitivity * (-1 if camera.invert else 1))
        self.begun = True

    def release_all(self) -> None:
        self.controls.release_all()

    def tap(self, x: float, y: float) -> None:
        """A tap on the scene, at this pixel."""
        self.begun = self.introduced = True
        world = self.simulation.world
        if "tap" in self.simulation.actions and (cell := pick_tile(world, self.scene.view, x, y)):
            self._play(TAP + square_name(cell, world.resource(TileMap).grid.height))

    def undo(self) -> None:
        """Only a turn game can."""

    def take_sounds(self) -> list[tuple[str, float]]:
        """The names and volumes of those that the picture has caught up with."""
        now = self.scene.view.clock
        due = [(name, volume) for time, name, volume in self._sounds if time <= now]
        self._sounds = [sound for sound in self._sounds if sound[0] > now]
        return due

    def update(self, seconds: float) -> None:
        seconds, simulation = min(seconds, LONGEST_FRAME), self.simulation
        self._owed += seconds if self.begun and not self.frozen else 0.0
        while self._owed >= DT:
            self._owed -= DT
            self.step()
        if simulation.over or self.frozen or self.script == deque():
            self.scene.rest()
        self.seconds_over += seconds * simulation.over
        self.scene.advance(seconds, min(1.0, self._owed / DT))

    def close(self) -> None:
        self.simulation.observers.clear()

    def _play(self, word: str) -> None:
        self.controls.add_step(word)

    def _next_scripted(self) -> Any:
        if not self.script:
            return None
        step, count = self.script.popleft()
        if count > 1:
            self.script.appendleft((step, count - 1))
        return step

    def _note_sounds(self) -> None:
        """A sound fades with its distance from the nearest player."""
        world, view = self.simulation.world, self.scene.view
        for sound in world.events(Sound):
            source = view.middle_of(sound.source or 0)
            ears = [] if source is None else [view.middle_of(entity) for entity in watched(world)]
            distance = min((math.dist(ear, source) for ear in ears if ear is not None), default=0.0)  # type: ignore[arg-type]
            if distance < _EARSHOT:
                delay = view.delays.get(sound.source, 0.0) if sound.source else max(0.0, view.busy)
                self._sounds.append((view.clock + delay, sound.name, 1 / (1 + distance * distance / 60)))
