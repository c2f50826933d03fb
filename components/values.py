"""The kinds of value that fields hold. Each is checked when content loads."""

from typing import Annotated, Any, Literal

from annotated_types import Ge, Gt, Le

from ecs_games.ecs.fields import Mark, Names

LARGEST = 1_000_000
LARGEST_COUNTER = 10**20

Number = Annotated[float, Ge(-LARGEST), Le(LARGEST)]
Amount = Annotated[float, Ge(0), Le(LARGEST)]
Positive = Annotated[float, Gt(0), Le(LARGEST)]
Share = Annotated[float, Ge(0), Le(1)]
Count = Annotated[int, Ge(0), Le(LARGEST)]
Speed = Annotated[float, Ge(0), Le(10_000)]
Length = Annotated[float, Ge(0.001), Le(1024)]
Vector = tuple[Number, Number, Number]
Size = Annotated[tuple[Length, Length, Length], Mark.SPREAD]

BoxSide = Literal["left", "right", "top", "bottom"]

Color = Annotated[str, Names("color")]
"""A CSS name, or `"#rrggbb"`."""
Text = Annotated[str, Names("text")]
"""Words as they are shown, or `$key` for a line of the game's `text/` files."""
TemplateName = Annotated[str, Names("template")]
Selector = Annotated[str, Names("selector")]
"""A template (not those that extend it), a tag, or a seat such as `p1`."""
Target = Annotated[str, Names("target")]
"""A selector, or the `self` or `other` of the event that set a rule off."""
NewTag = Annotated[str, Names("new tag")]
CounterName = Annotated[str, Names("counter")]
TimerName = Annotated[str, Names("timer")]
ActionName = Annotated[str, Names("used action")]
EventName = Annotated[str, Names("event")]
FieldName = Annotated[str, Names("field")]
"""A component and one of its fields, such as `Health.points`."""
ModelName = Annotated[str, Names("model")]
SoundFile = Annotated[str, Names("sound")]
ImageFile = Annotated[str, Names("image")]

ComponentValues = Annotated[dict[type, dict[str, Any]], Mark.COMPONENTS]
"""Values for some fields of some components, written beside the other keys: `Walk: {speed: 8}`."""
