"""Times all of a frame's Python, up to the plain `Frame`. It runs both here and in a page."""

import random
import time

from ecs_games.ecs import DT
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.composer import Composer

_SIZE = (1280, 720)
_FRAMES_A_PRESS, _PRESSES = 20, 30


def seconds_a_frame(game: LoadedGame) -> float:
    """The median over stretches of play in which a random key is held. A page's clock is too coarse for one frame."""
    session, composer, dice = Session(game, Choice(seed=1), "en"), Composer(), random.Random(1)
    keys, stretches = [keys[0] for keys in game.base.settings.controls.values() if keys], []
    session.round.begun = session.round.introduced = True
    for _ in range(_PRESSES):
        while session.round.simulation.dialogue:
            session.round.simulation.answer()
        session.key(key := keys[int(dice.random() * len(keys))], 1.0)
        began = time.perf_counter()
        for _ in range(_FRAMES_A_PRESS):
            session.update(DT)
            composer.compose(session.round.scene, session.overlay(_SIZE), _SIZE)
        stretches.append(time.perf_counter() - began)
        session.key(key, 0.0)
    return sorted(stretches)[_PRESSES // 2] / _FRAMES_A_PRESS
