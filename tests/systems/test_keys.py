from ecs_games import World
from ecs_games.components import Collected, Contacts, Icon, Inventory, KeyItem, Removed
from ecs_games.systems import collect_keys


def touching(*others):
    """A red key, entity 2, that each of the others touches."""
    world = World([collect_keys])
    key = world.spawn(KeyItem("red"), Icon("red.png"))
    world.resource(Contacts).pairs = tuple((key, world.spawn(other)) for other in others)
    world.tick()
    return world


def test_a_touched_key_goes_into_the_inventory():
    world = touching(Inventory(("blue",)))
    assert world.get(3, Inventory) == Inventory(("blue", "red"), ("red.png",))
    assert world.events() == [Collected(2, 3)]
    assert world.has(2, Removed)


def test_of_two_who_touch_a_key_only_one_gets_it():
    world = touching(Inventory(), Inventory())
    assert [inventory.keys for _, inventory in world.query(Inventory)] == [("red",), ()]


def test_a_key_stays_for_those_with_no_inventory():
    assert not touching(KeyItem("blue")).has(2, Removed)
