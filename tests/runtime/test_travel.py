import copy
import json
import pickle
import random

import pytest

import ecs_games
from ecs_games import ContentError, ScriptError
from ecs_games.authoring.checking import check_game
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import read_cases
from ecs_games.solver import solve
from ecs_games.solver.answers import Budget
from tests.runtime.small_worlds import CAVE, FIELD, count, hero, start, until_arrival, write_world

LASTING = "keep: [score]\ncarry: [Vars, Health]\nremember: true\n"
WINS = 'map: ["Pc.."]\nrules: [{if: count(coin) == 0, do: win}]'


def there_and_back(play):
    until_arrival(play, "right")
    play.run("right*20")
    return until_arrival(play, "left")


def test_go_to_puts_the_player_on_the_named_entity_and_keeps_only_what_is_listed(tmp_path):
    play = start(tmp_path, "keep: [score]")
    events = until_arrival(play, "right")
    state = play.state()
    assert (state["level"], state["counters"]) == ("cave", {"score": 1, "steps": 0})
    assert (hero(play)["Position"]["x"], hero(play)["Vars"]) == (3.5, {"ammo": 3})
    assert [event["type"] for event in events[-2:]] == ["arrived", "start"]
    assert {event["tick"] for event in events} == {state["tick"]}


def test_the_ticks_of_a_script_go_on_in_the_next_level(tmp_path):
    play = start(tmp_path, "keep: [score]")
    play.run("right*45")
    assert (play.state()["tick"], play.state()["level"], play.state()["counters"]["score"]) == (45, "cave", 2)


def test_the_door_that_one_arrives_on_waits_until_it_is_touched_anew(tmp_path):
    play = start(tmp_path)
    until_arrival(play, "right")
    play.run("wait*30 right*20")
    assert play.state()["level"] == "cave"
    until_arrival(play, "left")


def test_respawning_on_that_door_does_not_send_one_back(tmp_path):
    cave = CAVE + "\ntemplates: {hero: {Respawn: {at: start}}}\nrules: [{when: {pressed: use}, do: {kill: self}}]"
    play = start(tmp_path, cave=cave)
    until_arrival(play, "right")
    events = play.run("right*20 use wait*20")
    assert "respawned" in [event["type"] for event in events]
    assert (play.state()["level"], hero(play)["Position"]["x"]) == ("cave", 3.5)


def test_a_key_that_is_held_through_a_door_is_no_new_press(tmp_path):
    def level(to):
        return f'map: ["P."]\nrules: [{{when: {{pressed: use}}, do: {{go_to: {to}}}}}]'

    play = start(tmp_path, field=level("cave"), cave=level("field"))
    play.run("use*10")
    assert play.state()["level"] == "cave"
    play.run("wait use*10")
    assert play.state()["level"] == "field"


def test_start_rules_see_what_is_kept_and_carried(tmp_path):
    cave = CAVE + "\nrules: [{when: start, do: {set: {steps: score * 10 + hero.ammo}}}]"
    play = start(tmp_path, LASTING, cave=cave)
    until_arrival(play, "right")
    assert play.state()["counters"]["steps"] == 14


def test_what_is_lent_for_a_while_is_not_carried(tmp_path):
    loan = "{to: hero, tag: fast, Walk: {speed: 9}, Gun: {bullet: coin}, seconds: 9}"
    gifts = f"[{{give: {loan}}}, {{give: {{to: hero, tag: brave}}}}]"
    play = start(tmp_path, "carry: [Walk, Tags, Gun]", field=FIELD + f"\nrules: [{{when: start, do: {gifts}}}]")
    assert hero(play)["Walk"]["speed"] == 9
    until_arrival(play, "right")
    assert hero(play)["Walk"]["speed"] == 6
    assert "brave" in hero(play)["Tags"]["names"] and "fast" not in hero(play)["Tags"]["names"]
    assert "Gun" not in hero(play)


def test_a_player_can_stay_what_they_have_become(tmp_path):
    field = FIELD + "\nrules: [{when: start, do: [{become: {template: giant, target: p1}}, {go_to: cave}]}]"
    play = start(tmp_path, "carry: [Template]", "giant: {extends: hero, Health: {max: 9}}", field=field)
    assert (play.state()["level"], hero(play)["template"], hero(play)["Health"]["max"]) == ("cave", "giant", 9)


def test_a_level_is_laid_out_anew_unless_it_is_remembered(tmp_path):
    forgetful, mindful = start(tmp_path / "a", "keep: [score]"), start(tmp_path / "b", LASTING)
    there_and_back(forgetful)
    events = there_and_back(mindful)
    assert (count(forgetful, "coin"), count(mindful, "coin")) == (1, 0)
    assert mindful.state()["counters"] == {"score": 2, "steps": 1}
    assert (hero(mindful)["Position"]["x"], hero(mindful)["Vars"]) == (3.5, {"ammo": 5})
    assert [event["type"] for event in events][-1:] == ["arrived"]
    assert "start" not in [event["type"] for event in events]
    mindful.run("wait*5")
    assert mindful.state()["level"] == "field"


def test_a_remembered_level_keeps_its_terrain_and_its_timers_stand_still(tmp_path):
    rules = "[{when: {every: 0.1}, do: {set_tile: {at: [5, 0], to: wall}}}, {when: arrived, do: {set: {steps: clock}}}]"
    play = start(tmp_path, LASTING + "timers: {clock: 10}\n" + f"rules: {rules}")
    until_arrival(play, "right")
    play.run("wait*300 right*20")
    until_arrival(play, "left")
    assert play.state()["map"][0][5] == "#"
    assert play.state()["counters"]["steps"] == 10


def test_a_generated_level_differs_at_each_visit(tmp_path):
    cave = 'map: ["P.......................", "........................"]\nentities: [{template: coin, count: 4}]\n'
    leave = "rules: [{{when: {{every: 0.05}}, do: {{go_to: {}}}}}]"
    play, layouts = (
        start(tmp_path, field='map: ["P"]\n' + leave.format("cave"), cave=cave + leave.format("field")),
        set(),
    )
    for _ in range(3):
        until_arrival(play, "wait")
        layouts.add(json.dumps(play.state()["entities"]))
        until_arrival(play, "wait")
    assert len(layouts) == 3


@pytest.mark.parametrize(
    ("side", "key", "arrives"),
    [
        ("right", "right", (1.5, 2.5)),
        ("left", "left", (5.5, 2.5)),
        ("top", "up", (2.5, 4.5)),
        ("bottom", "down", (2.5, 1.5)),
    ],
)
def test_an_edge_leads_to_the_opposite_one_in_line(tmp_path, side, key, arrives):
    field = f'map: [".....", ".....", "..P..", ".....", "....."]\nedges: {{{side}: cave}}'
    cave = 'map: ["P......"' + ', "......."' * 5 + "]\nedges: {left: field, right: field, top: field, bottom: field}"
    play = start(tmp_path, field=field, cave=cave)
    until_arrival(play, key)
    assert (hero(play)["Position"]["x"], hero(play)["Position"]["y"]) == pytest.approx(arrives)
    assert abs(hero(play)["Velocity"]["x"] + hero(play)["Velocity"]["y"]) == 6
    play.run("wait*10")
    assert play.state()["level"] == "cave"


def test_a_player_who_starts_at_an_edge_does_not_leave_by_it(tmp_path):
    play = start(tmp_path, field='map: ["P..."]\nedges: {left: cave}')
    play.run("left*10 right*10")
    assert play.state()["level"] == "field"
    until_arrival(play, "left")


def test_play_goes_between_real_time_and_turns(tmp_path):
    cave = """
        turns: {}
        legend: {P: pawn}
        map: ["P.."]
        edges: {right: field}
        templates: {pawn: {Seat: {}, Pusher: {}}}
    """
    play = start(tmp_path, field='map: ["P...."]\nedges: {right: cave}', cave=cave)
    before = play.snapshot()
    until_arrival(play, "right")
    assert "right" in play.moves()
    during = play.snapshot()
    play.run("right")
    assert (play.state()["level"], play.moves()) == ("field", [])
    play.restore(during)
    assert "right" in play.moves()
    play.restore(before)
    assert (play.state()["tick"], play.moves()) == (0, [])


def test_a_second_player_waits_out_a_level_with_one_seat(tmp_path):
    field = 'map: ["Pc.D..", "P....."]\nrules: [{when: start, if: score == 0, do: {set: {p2.ammo: 7}}}]'
    play = start(tmp_path, "keep: [score]\ncarry: [Vars]", field=field, players=2)
    there_and_back(play)
    assert [entity["Vars"]["ammo"] for entity in play.state()["entities"] if "Seat" in entity] == [5, 7]
    play.run("p2.down")


def test_next_level_keeps_counters_and_skips_unlisted_levels(tmp_path):
    play = start(tmp_path, "keep: [score]\nunlisted: [cave]", field=WINS, last=WINS)
    play.run("right*100 /next_level right*100")
    assert [play.state()[key] for key in ("level", "outcome", "counters")] == ["last", "win", {"score": 2, "steps": 1}]
    with pytest.raises(ScriptError, match="this is the last level"):
        play.run("/next_level")


def test_a_win_in_an_unlisted_level_leads_on_from_the_level_before_it(tmp_path):
    cave = CAVE + "\nrules: [{if: count(coin) == 0, do: win}]"
    play = start(tmp_path, "unlisted: [cave]", cave=cave, last=WINS)
    play.run("right*100 /next_level")
    assert play.state()["level"] == "last"


def test_a_stages_time_counts_its_unlisted_rooms_and_no_other_stage(tmp_path):
    cave = CAVE + "\nrules: [{if: count(coin) == 0, do: win}]"
    play = start(tmp_path, "unlisted: [cave]", cave=cave, last=WINS)
    play.run("right*100")
    assert play._simulation.stage_ticks == play.state()["tick"] > 20
    play.run("/next_level wait*3")
    assert play._simulation.stage_ticks == 3


def test_next_level_needs_a_win(tmp_path):
    with pytest.raises(ScriptError, match='step 2, "/next_level": "field" has not been won'):
        start(tmp_path).run("wait /next_level")


def test_restart_begins_with_what_the_player_arrived_with(tmp_path):
    play = start(tmp_path, LASTING)
    until_arrival(play, "right")
    arrived = play.digest()
    play.run("right*20")
    assert play.state()["counters"]["score"] == 2
    play.run("/restart")
    assert play.digest() == arrived


def test_an_unknown_step_is_refused_before_anything_is_played(tmp_path):
    play = start(tmp_path)
    for script, complaint in (("right*50 jump", 'no action "jump"'), ("right*50 /next", 'did you mean "/next_level"')):
        with pytest.raises(ScriptError, match=complaint):
            play.run(script)
    assert play.state()["tick"] == 0


@pytest.mark.parametrize("seed", range(3))
def test_saves_copies_and_snapshots_agree_across_levels(tmp_path, seed):
    game, dice = ecs_games.load(write_world(tmp_path, LASTING)), random.Random(seed)
    play, levels = game.start(seed=seed), set()
    first = play.snapshot(), play.digest()
    for _ in range(12):
        script = f"{dice.choice(['left', 'right', 'right'])}*{dice.randint(10, 30)}"
        twins = [game.resume(json.loads(json.dumps(play.save(), sort_keys=True))), copy.deepcopy(play)]
        events = play.run(script)
        assert [(twin.run(script), twin.digest()) for twin in twins] == [(events, play.digest())] * 2
        levels.add(play.state()["level"])
    assert pickle.loads(pickle.dumps(play)).digest() == play.digest()
    play.restore(first[0])
    assert (play.digest(), levels) == (first[1], {"field", "cave"})


def test_the_digest_tells_apart_what_was_left_behind(tmp_path):
    def left_with(script):
        play = start(tmp_path, "remember: true", field='map: ["cP.."]\nrules: [{when: {every: 1}, do: {go_to: cave}}]')
        play.run(script)
        return play

    rich, poor = left_with("left*60"), left_with("wait*60")
    assert rich.state() == poor.state()
    assert rich.digest() != poor.digest()


def test_a_remembered_level_that_the_author_has_changed_starts_afresh(tmp_path):
    play = start(tmp_path, LASTING)
    until_arrival(play, "right")
    resumed = ecs_games.load(write_world(tmp_path, LASTING, field='map: ["Pcc.D."]')).resume(play.save())
    resumed.run("right*20")
    until_arrival(resumed, "left")
    assert (count(resumed, "coin"), resumed.state()["counters"]["score"]) == (2, 2)


@pytest.mark.parametrize(
    "damage", [{"counters": []}, {"players": {"p1": "{"}}, {"remembered": {"field": {}}}, {"at": 5}]
)
def test_a_damaged_arrival_is_named(tmp_path, damage):
    game = ecs_games.load(write_world(tmp_path, LASTING))
    until_arrival(play := game.start(), "right")
    data = play.save()
    with pytest.raises(ContentError, match=r"damaged.*arrival"):
        game.resume(data | {"arrival": data["arrival"] | damage})


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("edges: {left: cove}", 'field.yaml:2:15: there is no level "cove"'),
        ("edges: {west: cave}", "choose from: left"),
        ("edges: {left: {level: cave, at: bak}}", 'field.yaml:2:15: the level "cave" has no "bak" to arrive at'),
        ("edges: {left: {level: cave, at: [9, 0]}}", "has no tile [9, 0]"),
        ("rules: [{when: start, do: {go_to: field}}]", "sent on 100 times"),
        ("edges: {left: {level: walled, at: [0, 0]}}", '[0, 0] of the level "walled" is a wall'),
        ("keep: [scor]", 'there is no counter "scor"'),
        ("carry: [ammo]", 'variables come along as "Vars"'),
        ("carry: [Position]", "a player cannot carry Position"),
    ],
)
def test_check_names_each_mistake(tmp_path, written, complaint):
    problems, _ = check_game(write_world(tmp_path, field=f"{FIELD}\n{written}", walled='map: ["#P"]'), ())
    assert [problem for problem in problems if complaint in str(problem) and not problem.warning], problems


def test_check_warns_of_a_walled_edge_and_of_a_level_with_no_seat(tmp_path):
    levels = {"field": 'map: ["#P."]\nedges: {left: cave, right: empty}', "empty": 'map: ["."]'}
    problems, _ = check_game(write_world(tmp_path, **levels), ())
    assert [problem.message for problem in problems if "field.yaml" in str(problem.place)] == [
        "nobody can reach the left edge, which is all wall",
        'the level "empty" has no seat, so the players would vanish there',
    ]


def test_a_scenario_can_arrive_cross_levels_and_expect_one(tmp_path):
    file = write_world(tmp_path, LASTING) / "cases.yaml"
    file.write_text(
        """
        scenarios:
          - {script: right*45 left*14, expect: {level: field, count: {coin: 0}, counters: {score: 2}}}
          - level: cave
            arrival: {counters: {score: 7}, at: coin}
            script: wait
            expect: {hero.Position: {x: 4.5}, counters: {score: 7}}
          - {script: right*5, expect: {level: cave}}
          - {arrival: {counters: {steps: 1}}, expect: {level: cave}}
    """.replace("\n        ", "\n")
    )
    there, arriving, short, wrong = read_cases(LoadedGame(tmp_path), file)
    assert (there.run(), arriving.run()) == (None, None)
    assert 'level: expected "cave", but got "field"' in short.run()
    with pytest.raises(ContentError, match='"steps" is not under "keep"'):
        wrong.run()


def test_the_solver_never_calls_a_level_with_a_way_out_impossible(tmp_path):
    for field in (FIELD, 'map: ["P.."]\nedges: {right: cave}'):
        answer = solve(LoadedGame(write_world(tmp_path, field=field)).start(Choice(seed=0)), Budget(2000))
        assert answer.verdict == "undecided" and "follows no way out" in answer.text
