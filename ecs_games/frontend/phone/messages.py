"""All that the page may say, as JSON, and the codes with which the server hangs up."""

from enum import IntEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

Share = Annotated[float, Field(ge=0, le=1)]
Length = Annotated[float, Field(ge=0, le=20_000)]
Motion = Annotated[float, Field(ge=-20_000, le=20_000)]
BrowserId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class Ending(IntEnum):
    """WebSocket close codes. The page comes back by itself after any other."""

    REFUSED = 1008
    FAILED = 1011
    FULL = 1013
    QUIT = 4000
    REPLACED = 4001


class HangUpError(Exception):
    """Ends one client's connection. The reason is for whoever debugs the page."""

    def __init__(self, ending: Ending, reason: str = "") -> None:
        super().__init__(reason)
        self.ending, self.reason = ending, reason


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, allow_inf_nan=False)


class Hello(_Strict):
    """The first message, and only the first."""

    type: Literal["hello"]
    ticket: str | None
    """Names the game that this browser had before."""
    languages: list[str]
    browser: BrowserId | None = None
    """A random name that the browser keeps, and that all its tabs share."""


class Viewport(_Strict):
    """The room for the picture, in CSS pixels."""

    type: Literal["viewport"]
    width: Length
    height: Length
    density: Annotated[float, Field(gt=0, le=100)]
    covered: Share
    """How much of its height, from the bottom, the pad covers."""
    touch: bool


class Point(_Strict):
    """From the picture's top left, in shares of its size. A click is a tap that may also be the mouse's button."""

    type: Literal["tap", "click", "hover"]
    x: Share
    y: Share


class Look(_Strict):
    type: Literal["look"]
    right: Motion
    up: Motion


class Key(_Strict):
    type: Literal["key"]
    name: Annotated[str, Field(max_length=24)]
    down: bool


class Signal(_Strict):
    """A frame was shown, the pad's menu button was pressed, or the page lost the focus."""

    type: Literal["shown", "menu", "blur"]


Message = Hello | Viewport | Point | Look | Key | Signal
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(data: str | bytes) -> Message:
    """Raises HangUpError."""
    if not isinstance(data, str):
        raise HangUpError(Ending.REFUSED, "malformed message")
    try:
        return _MESSAGE.validate_json(data)
    except ValidationError:
        raise HangUpError(Ending.REFUSED, "malformed message") from None
