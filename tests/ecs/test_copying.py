from dataclasses import dataclass, field

from ecs_games import Internal
from ecs_games.ecs.copying import duplicate


@dataclass(frozen=True)
class Plan:
    rooms: int


@dataclass(slots=True)
class Lamp:
    lit: bool = False


@dataclass(slots=True)
class House:
    plan: Plan
    lamps: dict[str, list[Lamp]] = field(default_factory=dict)
    shelves: tuple[list[int], ...] = ()
    guests: Internal[set[str]] = field(default_factory=set)


def test_a_copy_shares_nothing_that_can_change():
    def build():
        return House(Plan(2), {"hall": [Lamp()]}, ([1],), {"Ala"})

    house = build()
    copy = duplicate(house)
    house.lamps["hall"][0].lit = True
    house.shelves[0].append(2)
    house.guests.clear()
    assert copy == build()


def test_frozen_values_are_shared():
    plan = Plan(2)
    assert duplicate(plan) is plan
    assert duplicate(House(plan)).plan is plan


def test_a_component_of_one_field_is_copied():
    lamp = Lamp(lit=True)
    copy = duplicate(lamp)
    lamp.lit = False
    assert copy == Lamp(lit=True)


def test_a_copy_is_not_initialised_again():
    @dataclass
    class Lives:
        left: int = 0

        def __post_init__(self):
            self.left = self.left or 3

    lives = Lives()
    lives.left = 0
    assert duplicate(lives).left == 0


def test_a_plain_class_is_copied_deeply():
    class Bag:
        def __init__(self):
            self.items = [1]

    bag = Bag()
    copy = duplicate(bag)
    bag.items.append(2)
    assert copy.items == [1]
