"""Picks keys up."""

from ecs_games.components.contacts import Contacts
from ecs_games.components.exploring import Icon
from ecs_games.components.identity import Removed
from ecs_games.components.keys import Collected, Inventory, KeyItem
from ecs_games.ecs import World


def collect_keys(world: World) -> None:
    for item, carrier in world.resource(Contacts).both_ways():
        key, inventory = world.find(item, KeyItem), world.find(carrier, Inventory)
        if key and inventory and not world.has(item, Removed):
            inventory.keys += (key.key_color,)
            if icon := world.find(item, Icon):
                inventory.icons += (icon.image,)
            world.add(item, Removed())
            world.emit(Collected(item, carrier))
