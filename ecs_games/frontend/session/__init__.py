"""The play loop and its screens. It needs no window, files or threads: those are its adapters'."""

from ecs_games.frontend.session.opening import Opening
from ecs_games.frontend.session.session import Session
from ecs_games.frontend.turn_rounds import round_for

__all__ = ["Opening", "Session", "round_for"]
