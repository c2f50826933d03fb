import itertools

from ecs_games.algorithms.outlines import FLUSH, Outline, meet, touch


def test_the_quick_test_agrees_with_the_sweep_at_rest():
    def kinds(x, y):
        plain = Outline.around(x, y, 0.5, 0.5)
        return plain, plain._replace(above=FLUSH), Outline.of_wall(x, y, 0.5, 0.5)

    offsets = [sign * far for sign in (1, -1) for far in (0.5, 1, 1.005, 1.015, 1.025)]
    pairs = [pair for at in itertools.product(offsets, offsets) for pair in itertools.product(kinds(0, 0), kinds(*at))]
    answers = [touch(*pair) for pair in pairs]
    assert answers == [meet(*pair, (0, 0)) for pair in pairs] and set(answers) == {True, False}
