"""Picks keys up."""

from ecs_games.components.exploring import Icon
from ecs_games.components.identity import Removed
from ecs_games.components.input import Seat
from ecs_games.components.keys import Collected, Inventory, KeyItem
from ecs_games.components.terrain import Solid
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.level import works_by_touch
from ecs_games.systems.shared.meetings import touches_by
from ecs_games.systems.shared.outlook import Circumstances


def collect_keys(world: World) -> None:
    for item, carrier in touches_by(world, KeyItem):
        key, inventory = world.find(item, KeyItem), world.find(carrier, Inventory)
        if key and inventory and not world.has(item, Removed):
            inventory.keys += (key.key_color,)
            if icon := world.find(item, Icon):
                inventory.icons += (icon.image,)
            world.add(item, Removed())
            world.emit(Collected(item, carrier))


def _is_more_than_a_key(key: KeyItem, around: Circumstances) -> str | None:
    return "goes out of the way when it is collected" if Solid in around.parts or Seat in around.parts else None


def _is_anothers(inventory: Inventory, around: Circumstances) -> str | None:
    return None if Seat in around.parts else "can use keys"


def register(registry: Registry) -> None:
    registry.mechanic("keys", solver=(WALKING, SEARCH))
    registry.component(KeyItem, unless={WALKING: _is_more_than_a_key})
    registry.component(Inventory, unless={WALKING: _is_anothers})
    registry.event(Collected)
    registry.system(collect_keys, phase="contact", needs=[KeyItem], adds=[Removed])
    registry.check(works_by_touch(KeyItem))
