"""Menus, cards and notices: how they look and how they take input. They know no session."""

from ecs_games.frontend.menus.card import lay_out_card
from ecs_games.frontend.menus.ending import lay_out_ending
from ecs_games.frontend.menus.items import Item, Look
from ecs_games.frontend.menus.key_names import describe_controls
from ecs_games.frontend.menus.menu import MENU_KEYS, Menu
from ecs_games.frontend.menus.notices import Notices, lay_out_error
from ecs_games.frontend.menus.taps import DoubleTaps, command_at

__all__ = [
    "MENU_KEYS",
    "DoubleTaps",
    "Item",
    "Look",
    "Menu",
    "Notices",
    "command_at",
    "describe_controls",
    "lay_out_card",
    "lay_out_ending",
    "lay_out_error",
]
