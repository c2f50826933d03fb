"""Words that stop play until they are answered."""

from dataclasses import dataclass

from ecs_games.components.values import ImageFile


@dataclass(frozen=True)
class Speech:
    """What one `talk` says."""

    pages: tuple[str, ...]
    speaker: str = ""
    portrait: ImageFile | None = None
    choices: tuple[tuple[str, str | None], ...] = ()
    """The text of each, and the signal that it sends."""
    signal: str | None = None
    entity: int | None = None
    other: int | None = None
    values: tuple[tuple[str, str], ...] = ()
    """Its placeholders about `self`, `other` and the event, as they were."""


@dataclass(frozen=True)
class Dialogue:
    """The world has it only while something is being said."""

    speeches: tuple[Speech, ...]
    """The first is showing, and the others wait."""
    page: int = 0

    def __post_init__(self) -> None:
        if not (self.speeches and 0 <= self.page < len(self.speeches[0].pages)):
            raise ValueError("it has no such page")

    @property
    def is_on_last_page(self) -> bool:
        return self.page == len(self.speeches[0].pages) - 1

    @property
    def choices(self) -> tuple[tuple[str, str | None], ...]:
        """Those of the page that shows."""
        return self.speeches[0].choices if self.is_on_last_page else ()
