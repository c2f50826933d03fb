"""One level being played on a screen: keeps its simulation in step with the clock on the wall."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ecs_games.algorithms.squares import square_name
from ecs_games.components.sounds import Sound
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT
from ecs_games.frontend.controls import Controls
from ecs_games.frontend.dialogue_box import DialogueBox
from ecs_games.runtime.leaving import origin_of_next_level
from ecs_games.runtime.loaded_game import simulate
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import after_departure, choice_of, next_origin
from ecs_games.runtime.script import COMMAND, NEXT_LEVEL, RESTART, Step, read_held, split_steps, write_held
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.rendering.camera import watched
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.picking import pick_tile
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, wash
from ecs_games.systems.shared.moves import TAP

LONGEST_FRAME = 0.1
"""Time lost in a longer stall is dropped, since catching up would only stall again."""
_EARSHOT = 40.0
_FADE_SECONDS, _FADE_COLOR = 0.18, "#05060d"
_READING_SECONDS = 1.5
"""How long a replay, or a game with no players, shows a page or an ending."""


class Round:
    """A real-time level. It holds still until a player first does something."""

    def __init__(self, choice: Choice, simulation: Simulation, seat: int | None = None) -> None:
        """With a `seat`, the picture and the sound are that seat's alone."""
        self.choice, self.simulation = choice, simulation
        self.scene = Scene(simulation.world, seat)
        self.box = DialogueBox(self.scene)
        self.came_from: tuple[Simulation, str] | None = None
        """The level that led to this one, and the script's step for that. A departure needs none."""
        self._faded = 0.0
        """From 0 to 1, as the players leave; and back, as they arrive."""
        self.controls = Controls(simulation.level.settings.controls, simulation.players)
        self.begun = self.introduced = simulation.players == 0
        """The controls are shown until a key or a tap, since a mouse is so easily nudged."""
        self._sounds: list[tuple[float, str, float]] = []
        """When each is due on the view's clock, its name and its volume."""
        self.seconds_over = 0.0
        self.frozen = False
        """Whether the inspector holds the world still."""
        self.script: deque[Step] | None = None
        """In a replay, the steps that are left, which take the place of the controls."""
        self.start: dict[str, Any] | None = None
        """In a replay, the keys of the scenario that started it."""
        self._owed = 0.0
        self._note_sounds()
        self._observers: list[Callable[[], None]] = []
        self._observe(self.scene.take_tick, self._note_sounds)

    @property
    def talking(self) -> bool:
        """Whether a dialogue shows. In a turn game, that waits for the move's animation."""
        return self.simulation.dialogue is not None and self.scene.view.busy <= 0

    @property
    def music(self) -> str | None:
        return self.simulation.music

    def follow_script(self, script: str) -> None:
        self.script = deque(step for step in split_steps(script) if step.count)
        self.begun = self.introduced = True

    def onward(self) -> "Round | None":
        """The round that takes this one's place, once the players have left. Raises ContentError."""
        simulation, command = self.simulation, self._next_command()
        if simulation.is_leaving:
            return self._followed_by(after_departure(simulation), "") if self._faded >= 1 else None
        shown = self.box.seconds_open if simulation.dialogue else self.seconds_over if simulation.over else math.inf
        if command is None or shown < _READING_SECONDS:
            return None
        if command.word == NEXT_LEVEL:
            self._next_scripted()
            return self._followed_by(simulate(next_origin(simulation, command)), NEXT_LEVEL)
        if command.word == RESTART:
            self._next_scripted()
            return self._followed_by(simulate(simulation.origin), RESTART)
        return None

    def next_round(self) -> "Round":
        """The next level, with what is kept. There must be one. Raises ContentError."""
        return self._followed_by(simulate(origin_of_next_level(self.simulation)), NEXT_LEVEL)

    def overlay(self, size: PixelSize, lang: str, bottom: float) -> list[OverlayItem]:
        """The dialogue, whose lower edge is at `bottom`, and the fade. They go over the HUD."""
        placed = self.box.lay_out(size, lang, bottom) if self.talking else []
        return [*placed, OverlayItem(wash(_FADE_COLOR), 0, 0, *size, self._faded)] if self._faded else placed

    def answer(self, choice: int) -> None:
        """A player has turned the open page."""
        if self.script is None:
            self.begun = self.introduced = True
            self.simulation.answer(choice)

    def step(self) -> None:
        """Run one tick, if the game can go on."""
        simulation = self.simulation
        if simulation.halted or self.script is not None:
            if (scripted := self._next_playable()) is not None:
                simulation.run_step(scripted, [])
            return
        # Through the script's text, so that a recording holds exactly what the simulation saw.
        step = split_steps(write_held(self.controls.take()))[0]
        simulation.hold(read_held(step, simulation.actions, simulation.players))

    def press(self, name: str, value: float, pad: int) -> None:
        """A key or a button has gone down (1), partly down, or up (0)."""
        choice = self.box.press(name, value, self.controls.actions_of(name))
        if self.talking and choice is not None:
            self.answer(choice)
        elif not (self.simulation.dialogue and value):
            self._press(name, value, pad)

    def hover(self, x: float, y: float) -> None:
        self.box.hover(x, y)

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
        if self.simulation.dialogue:
            if self.talking and (choice := self.box.tap(x, y)) is not None:
                self.answer(choice)
        elif "tap" in self.simulation.actions and (cell := pick_tile(world, self.scene.view, x, y)):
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
        if simulation.halted or self.frozen or self.script == deque():
            self.scene.rest()
        self.seconds_over += seconds * (simulation.over and not simulation.dialogue)
        self.scene.advance(seconds, min(1.0, self._owed / DT))
        self._pass_time(seconds)

    def close(self) -> None:
        while self._observers:
            self.simulation.observers.remove(self._observers.pop())

    def _observe(self, *observers: Callable[[], None]) -> None:
        self._observers += observers
        self.simulation.observers += observers

    def _press(self, name: str, value: float, pad: int) -> None:
        self.controls.set(name, value, pad)
        if value:
            self.begun = self.introduced = True

    def _pass_time(self, seconds: float) -> None:
        """For the fade, and for a dialogue that nobody is there to answer."""
        simulation = self.simulation
        leaving = simulation.is_leaving and self.scene.view.busy <= 0
        self._faded = min(1.0, max(0.0, self._faded + seconds / _FADE_SECONDS * (1 if leaving else -1)))
        self.box.update(seconds if self.talking else 0.0)
        if self.talking and self.box.seconds_open > _READING_SECONDS:
            if (command := self._next_command()) and command.word not in (NEXT_LEVEL, RESTART):
                self._next_scripted()
                simulation.answer(choice_of(simulation, command))
            elif self.script is None and not simulation.players:
                simulation.answer()

    def _followed_by(self, simulation: Simulation, step: str) -> "Round":
        from ecs_games.frontend.turn_rounds import round_for  # which builds on this class

        after = round_for(simulation.origin.choice, simulation)
        after.came_from, after.script = (self.simulation, step), self.script
        if self.script is not None:
            simulation.actions += tuple(name for name in self.simulation.actions if name not in simulation.actions)
        if not step or self.script is not None:
            after.begun, after.introduced, after._faded = True, True, self._faded
        if not step and simulation.players == self.simulation.players:
            after.controls = self.controls  # so that a key that is held stays held
        return after

    def _play(self, word: str) -> None:
        self.controls.add_step(word)

    def _next_command(self) -> Step | None:
        return self.script[0] if self.script and self.script[0].word.startswith(COMMAND) else None

    def _next_playable(self) -> Any:
        """The script's next step, checked, unless that is a command or is for the level that comes next."""
        if not self.script or self._next_command() or self.simulation.is_leaving:
            return None
        return self.simulation.check_steps([self._next_scripted()])[0][0]

    def _next_scripted(self) -> Step:
        assert self.script
        step = self.script.popleft()
        if step.count > 1:
            self.script.appendleft(replace(step, count=step.count - 1))
        return step

    def _note_sounds(self) -> None:
        """A sound fades with its distance from the nearest player."""
        world, view = self.simulation.world, self.scene.view
        for sound in world.events(Sound):
            source = view.middle_of(sound.source or 0)
            ears = [] if source is None else [view.middle_of(entity) for entity in watched(world, view.seat)]
            distance = min((math.dist(ear, source) for ear in ears if ear is not None), default=0.0)  # type: ignore[arg-type]
            if distance < _EARSHOT:
                delay = view.delays.get(sound.source, 0.0) if sound.source else max(0.0, view.busy)
                self._sounds.append((view.clock + delay, sound.name, 1 / (1 + distance * distance / 60)))
