"""Short forms of `python -m tools.bench.stamina`."""

import contextlib
import gc
import random
import tracemalloc

import esper
import moderngl
import pytest

from ecs_games.frontend.reloading import Reloader
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

SIZE = (96, 64)


def contexts():
    gc.collect()
    return len(esper.list_worlds())


@pytest.fixture
def alive(monkeypatch):
    """The OpenGL objects that have been made and not released."""
    made = set()
    for name in ("buffer", "texture", "vertex_array", "program", "framebuffer", "renderbuffer", "depth_renderbuffer"):
        original = getattr(moderngl.Context, name)

        def tracked(*arguments, original=original, **options):
            made.add(item := original(*arguments, **options))
            return item

        monkeypatch.setattr(moderngl.Context, name, tracked)
    return lambda: sum(not isinstance(item.mglo, moderngl.InvalidObject) for item in made)


@pytest.mark.slow
def test_a_thousand_restarts_leak_no_esper_context():
    session = Session(LoadedGame("crates"), Choice(seed=1), "en")
    before = contexts()
    for _ in range(1000):
        session.command("restart")
    assert contexts() <= before


@pytest.mark.slow
def test_restarts_and_reloads_leak_no_opengl_object(opengl, alive):
    session = Session(LoadedGame("maze"), Choice("tutorial", 1), "en")
    with opengl, contextlib.closing(Reloader(session)) as reloader:
        renderer, counts = Renderer(opengl, samples=0), []
        for _ in range(6):
            for change in (reloader.reload, lambda: session.command("restart")):
                change()
                renderer.picture(session.round.scene, session.overlay(SIZE), SIZE)
            counts.append((alive(), contexts()))
        assert counts[1] == counts[-1] and counts[1][0] > 0
        renderer.release()
        assert alive() == 0


@pytest.mark.slow
@pytest.mark.parametrize("game", shipped_games())
def test_memory_stays_flat_under_random_input(game):
    session, dice = Session(LoadedGame(game), Choice(seed=1), "en"), random.Random(1)

    def play(frames):
        for _ in range(frames):
            session.key(dice.choice(["LEFT", "RIGHT", "UP", "DOWN", "SPACE", "U"]), float(dice.random() < 0.5))
            session.overlay((320, 240)) if dice.random() < 0.1 else session.tap(
                dice.uniform(0, 320), dice.uniform(60, 170)
            )
            session.update(1 / 60)
            session.take_sounds()
            if session.round.simulation.over or session.paused:
                session.command("restart")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    play(60)
    tracemalloc.start()
    try:
        early, late = play(60), play(120)
    finally:
        tracemalloc.stop()
        session.close()
    assert late - early < 400_000
