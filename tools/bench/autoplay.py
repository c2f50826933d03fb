"""Plays a session with nobody at the keys."""

from dataclasses import replace
from random import Random

from ecs_games.components.bots import Bot
from ecs_games.components.input import Seat
from ecs_games.components.search_bot import SearchBot
from ecs_games.ecs import DT
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

_TICKS_A_PRESS = 15


def has_bots(loaded: LoadedGame, choice: Choice) -> bool:
    world = loaded.start(choice).world
    return all(world.has(entity, Bot) or world.has(entity, SearchBot) for entity, _ in world.query(Seat))


def self_playing(loaded: LoadedGame, choice: Choice) -> Choice:
    return replace(choice, players=0) if has_bots(loaded, choice) else choice


class Autoplayer:
    """Where the choice leaves a seat to a player, it presses that game's keys at random."""

    def __init__(self, loaded: LoadedGame, choice: Choice) -> None:
        self.session = Session(loaded, choice, loaded.texts.languages[0])
        self._random, self._ticks = Random(choice.seed), 0
        self._keys = [keys[0] for keys in loaded.base.settings.controls.values() if keys] if choice.players else []
        self._held: str | None = None

    def tick(self) -> None:
        """A sixtieth of a second passes. Once the game is over no key is pressed, since it might choose from a menu."""
        if self._keys and self._ticks % _TICKS_A_PRESS == 0:
            if self._held:
                self.session.key(self._held, 0.0)
            self._held = None if self.session.round.simulation.over else self._random.choice(self._keys)
            if self._held:
                self.session.key(self._held, 1.0)
        self._ticks += 1
        self.session.update(DT)
        self.session.take_sounds()
