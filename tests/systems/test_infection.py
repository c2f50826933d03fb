import pytest

from ecs_games import World
from ecs_games.components import Cloned, Contacts, Dead, Infected, Infectious, Invulnerable, Jumped, Team, Template
from ecs_games.components.identity import Blueprints
from ecs_games.systems import spread_infection
from tests.solver.levels import start
from tests.systems.boards import board, pieces

RING = "BBBB BRBB BBBB"
CENTRE = 9


@pytest.mark.parametrize("landing", [Jumped(CENTRE), Cloned(CENTRE, 4)])
def test_a_landing_turns_the_eight_neighbours_with_no_chain_reaction(landing):
    world = board([spread_infection], RING, Infectious())
    world.emit(landing)
    world.tick()
    assert [event.other for event in world.events(Infected)] == [CENTRE] * 8
    world.tick()
    assert pieces(world) == "RRRB RRRB RRRB"


@pytest.mark.parametrize(
    ("germ", "after"),
    [
        (Infectious(neighbourhood="diamond"), "BRBB RRRB BRBB"),
        (Infectious(range=2, neighbourhood="diamond"), "RRRB RRRR RRRB"),
        (Infectious(range=0), RING),
        (Infectious(by="touch"), RING),
    ],
)
def test_how_it_spreads_is_data(germ, after):
    world = board([spread_infection], RING, germ)
    world.emit(Jumped(CENTRE))
    world.tick()
    assert pieces(world) == after


def touch(germ, *victim):
    """A zombie of the team `dead` (2) touches a victim (3), who touches a human (4)."""
    kinds = {name: (Template(name), Team("undead"), germ) for name in ("zombie", "ghoul")}
    world = World([spread_infection], resources=[Blueprints(kinds), Contacts(((2, 3), (3, 4)))])
    world.spawn(Template("zombie"), Team("dead"), germ)
    world.spawn(Template("human"), *victim)
    world.spawn(Template("human"), Team("living"))
    world.tick()
    return world


def test_a_touch_makes_the_victim_its_own_kind_one_link_a_tick():
    world = touch(Infectious("touch"), Team("living"))
    assert [world.get(entity, Template).name for entity in (3, 4)] == ["zombie", "human"]
    world.tick()
    assert world.get(4, Template).name == "zombie"


def test_the_victim_joins_the_sources_team_even_if_the_template_names_another():
    assert touch(Infectious("touch"), Team("living")).get(3, Team) == Team("dead")


def test_targets_and_into_say_who_becomes_what():
    world = touch(Infectious("touch", targets=("human",), into="ghoul"))
    assert (world.get(3, Template).name, world.get(3, Team).name) == ("ghoul", "undead")
    assert not touch(Infectious("touch", targets=("cat",)), Team("living")).events()


@pytest.mark.parametrize("victim", [(), (Team("dead"),), (Team("living"), Invulnerable()), (Team("living"), Dead())])
def test_the_teamless_friends_the_protected_and_the_dead_are_spared(victim):
    assert not touch(Infectious("touch"), *victim).events()


def test_a_platform_jump_is_no_landing_that_infects(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "{camera: {view: side}, controls: {jump: SPACE}, terrain: air, legend: {.: air, '#': rock, P: germ, V: victim}}"
    )
    (tmp_path / "templates.yaml").write_text("""
air: {Tile: {}}
rock: {Tile: {solid: true}}
germ: {Seat: {}, Hitbox: {}, Walk: {}, Gravity: {}, Jump: {}, Infectious: {by: landing, targets: victim}}
victim: {Hitbox: {}}
""")
    events = start(tmp_path, ".. .. .. PV ##").run("jump*5 wait*90")
    assert [event["type"] for event in events] == ["start", "jumped", "landed"]
