from collections.abc import Sequence
from typing import Annotated, Any, Literal

import pytest

from ecs_games.components import Position
from ecs_games.ecs import forms
from ecs_games.ecs.fields import Mark, OneOf


@pytest.mark.parametrize(
    ("hint", "form"),
    [
        (Annotated[dict[str, int], Mark.VERBATIM], forms.Verbatim),
        (int | None, forms.Union),
        (Annotated[Any, OneOf("effects")], forms.Registered),
        (Position, forms.Record),
        (tuple[int, str], forms.FixedTuple),
        (tuple[int, ...], forms.ListOf),
        (Sequence[int], forms.ListOf),
        (tuple, forms.ListOf),
        (dict, forms.MappingOf),
        (Literal["a", "b"], forms.Choice),
        (Mark, forms.Choice),
        (Annotated[float, ["a mark that cannot be hashed"]], forms.Scalar),
        (Any, forms.Anything),
    ],
)
def test_each_hint_has_its_form(hint, form):
    assert type(forms.form_of(hint)) is form


def test_equal_unions_keep_their_own_order():
    assert [option.kind for option in forms.form_of(int | str).options] == [int, str]
    assert [option.kind for option in forms.form_of(str | int).options] == [str, int]
