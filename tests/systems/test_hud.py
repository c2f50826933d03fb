import pytest

from ecs_games import World
from ecs_games.components import Appearance, Counters, Health, Notice, Outcome, Position, Seat, Tags, Timers
from ecs_games.components.hud import Endings, Hud, HudItem, Texts
from ecs_games.components.rules import Condition
from ecs_games.systems.hud import fill, hud_lines

TEXTS = Texts({"player": {"en": "Player", "pl": "Gracz"}, "bot": {"en": "Bot"}, "purse": {"pl": "Złoto: {gold}"}})


def showing(*items, resources=()):
    hud = Hud(items, Endings(loss="{winner} wins"))
    world = World(resources=[hud, TEXTS, Counters({"gold": 7}), Timers({"round": 3841}), *resources])
    look = Appearance(seat_colors=("red", "blue"))
    world.spawn(Seat(1), Tags(("hero", "mighty")), Health(4, points=1), Position(1 / 3), look)
    world.spawn(Seat(2), Tags(("hero",)), Health(4), look)
    return world


def texts(world):
    return [line.text for line in hud_lines(world, "en")]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{gold} coins", "7 coins"),
        ("{round} = {round:m:ss}", "65 = 1:05"),
        ("{count.hero}", "2"),
        ("{p2.Health.points}", "4"),
        ("{p1.Position.x}", "0.33"),
        ("{p1.Tags.names}", "2"),
        ("{p2.Position.x} {p3.Health.points}", "- -"),
        ("$purse", "Złoto: 7"),
    ],
)
def test_placeholders_are_filled_in(text, shown):
    assert fill(showing(), text, "pl") == shown


def test_each_repeats_a_line_with_a_colour_and_a_bar_in_any_language():
    world = showing(HudItem("{seat}: {self.Health.points}", each="hero", bar=("Health.points", "Health.max")))
    lines = [(line.text, line.dot, line.bar) for line in hud_lines(world, "pl")]
    assert lines == [("Gracz 1: 1", "red", 0.25), ("Bot 2: 4", "blue", 1)]


def test_a_line_shows_only_while_its_if_holds():
    rich = HudItem("Rich", if_=Condition(at_least={"gold": 8}))
    mighty = HudItem("{seat}", each="hero", if_=Condition(has={"self": "mighty"}))
    assert texts(showing(rich, mighty)) == ["Player 1"]


def test_the_ending_takes_the_place_of_a_message():
    assert texts(showing(resources=[Notice("{gold} left")])) == ["7 left"]
    assert texts(showing(resources=[Notice("{gold} left"), Outcome("loss", 2)])) == ["Bot 2 wins"]
