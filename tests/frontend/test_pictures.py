import contextlib
import weakref

import pytest
from PIL import Image

from ecs_games.frontend import pictures
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

pytestmark = pytest.mark.usefixtures("opengl")


@contextlib.contextmanager
def filmed(game, size):
    """A photographer who has taken 21 frames of a walk, or would have with room for them."""
    simulation = LoadedGame(game).start(Choice(game / "open.yaml", seed=1))
    with contextlib.closing(pictures.Photographer(simulation, "en", size)) as photographer:
        simulation.run("right*60")
        yield photographer


@pytest.mark.parametrize(("size", "speed_up"), [((64, 48), 1), ((128, 96), 4)])
def test_larger_frames_mean_fewer_of_them(game, tmp_path, monkeypatch, size, speed_up):
    monkeypatch.setattr(pictures, "MOST_BYTES", 24 * 64 * 48)
    with filmed(game, size) as photographer:
        photographer.save_film(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        assert (photographer.speed_up, film.size) == (speed_up, size)
        assert 2 < film.n_frames - 1 <= pictures.MOST_BYTES / (size[0] * size[1])


def test_saving_a_film_does_not_hold_each_frame_twice(game, tmp_path, monkeypatch):
    frames, copy, held = [], Image.Image.copy, []

    def note_copy(image):
        held.append(sum(frame() is not None for frame in frames))
        return copy(image)

    with filmed(game, (64, 48)) as photographer:
        frames += map(weakref.ref, photographer._frames)
        monkeypatch.setattr(Image.Image, "copy", note_copy)
        photographer.save_film(tmp_path / "a.gif")
    assert held[0] == 21
    assert held[-1] <= 2
