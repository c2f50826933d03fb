import functools
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import ecs_games
from ecs_games import ContentError, ScriptError
from ecs_games.agents import make_aec_env, make_env, make_parallel_env
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.turn_simulation import TurnSimulation
from tests.runtime.small_worlds import write_world
from tests.slow import slow_unless
from tests.systems.test_dialogue import SHOP

GAMES = slow_unless(shipped_games(), lambda game: game in ("crates", "coins"))
EASY = {"blob-wars": {"difficulty": "easy"}, "starters/four-in-a-row": {"difficulty": "easy"}}


def act(env, *words):
    return [env.step(env.actions.index(word)) for word in words][-1]


def legal(env, info):
    return [word for word, is_legal in zip(env.actions, info["action_mask"], strict=True) if is_legal]


def cells(env, planes, name):
    return [(column, row) for row, column in np.argwhere(planes[env.planes.index(name)]).tolist()]


@pytest.mark.parametrize("game", GAMES)
def test_the_libraries_own_checkers_pass(game):
    options = {"max_steps": 12, "frame_skip": 2, **EASY.get(game, {})}
    with warnings.catch_warnings(action="error"):
        check_env(make_env(game, **options), skip_render_check=True, skip_close_check=True)
    parallel, in_turn = ([make(game, **options) for _ in range(2)] for make in (make_parallel_env, make_aec_env))
    with warnings.catch_warnings(action="ignore"):  # they advise on names of agents, and on planes that are all 0
        parallel_api_test(parallel[0], 15)
        api_test(in_turn[0], 15)
        parallel_seed_test(parallel.pop, 15)
        seed_test(in_turn.pop, 15)


@pytest.mark.parametrize("game", GAMES)
def test_an_episode_is_the_play_of_that_seed_and_those_steps_and_a_mask_is_the_moves(game):
    env, loaded = make_env(game, **EASY.get(game, {})), ecs_games.load(game)
    env.action_space.seed(0)
    for seed in (3, 4):
        (_, info), play = env.reset(seed=seed), loaded.start(seed=seed, **EASY.get(game, {}))
        for _ in range(8):
            while play.state().get("dialogue", {}).get("choices") == []:
                play.step("/continue")
            assert env.play.digest() == play.digest()
            assert sorted(play.moves() or legal(env, info)) == sorted(legal(env, info))
            _, _, is_over, _, info = env.step(action := env.action_space.sample(info["action_mask"]))
            play.step(env.actions[action])
            if is_over:
                break


def test_with_no_mask_a_step_lists_no_moves_until_it_is_asked_to(monkeypatch):
    env, listed = make_env("crates", mask=False), []
    monkeypatch.setattr(TurnSimulation, "moves", lambda simulation: listed.append(1) or ["up"])
    assert env.reset(seed=0)[1] == act(env, "left")[4] == {"outcome": ""}
    assert not listed
    assert legal(env, {"action_mask": env.action_masks()}) == ["up"]


def test_a_loaded_game_in_place_of_its_name_is_refused():
    with pytest.raises(ContentError, match="by its name or its folder, not as a Game"):
        make_env(ecs_games.load("crates"))


def test_a_reset_with_no_seed_goes_on_from_the_last_seed():
    def seeds(env):
        env.reset(seed=7)
        return [(env.reset(), env.play.state()["seed"])[1] for _ in range(3)]

    first, second = seeds(make_env("crates")), seeds(gymnasium.make("ecs_games/crates-v0").unwrapped)
    assert first == second and len(set(first)) == 3


def test_a_reset_compiles_nothing_also_for_a_path_with_overrides(tmp_path, monkeypatch):
    (tmp_path / "one.xsb").write_text("#####\n#@$.#\n#####\n")
    env = make_env("crates", tmp_path / "one.xsb", overrides={"camera.pitch": 60})
    monkeypatch.setattr("ecs_games.runtime.loaded_game.compile_level", None)
    for seed in range(2):
        assert legal(env, env.reset(seed=seed)[1]) == ["right"]
        assert act(env, "left")[1:4] == (0, False, False)
        assert act(env, "right")[1:4] == (1, True, False)


def test_planes_show_the_player_terrain_and_templates_whole_or_nearby(tmp_path):
    game = write_world(tmp_path, field='map: ["#....", "P.c.D"]')
    whole, near = make_env(game), make_env(game, radius=1)
    planes = whole.reset(seed=0)[0]
    assert planes.shape[1:] == (2, 6)  # the cave is wider
    found = [cells(whole, planes, name) for name in ("self", "hero", "coin", "wall", "back")]
    assert found == [[(0, 1)], [(0, 1)], [(2, 1)], [(0, 0)], []]
    planes = near.reset(seed=0)[0]
    found = [cells(near, planes, name) for name in ("self", "coin", "wall", "floor")]
    assert found == [[(1, 1)], [], [(1, 0)], [(2, 0), (1, 1), (2, 1)]]


def test_rewards_frame_skip_doors_and_truncation(tmp_path):
    env = make_env(write_world(tmp_path, "keep: [score]\nreward: score * 10 + self.ammo"), frame_skip=10, max_steps=4)
    env.reset(seed=0)
    steps = [act(env, "right") for _ in range(4)]
    assert [step[1] for step in steps] == [11, 0, -1, 11]  # the door takes the ammo
    assert [step[2:4] for step in steps] == [(False, False)] * 3 + [(False, True)]
    assert env.play.state()["level"] == "cave"
    other = make_env(tmp_path, reward="-score", frame_skip=10)
    other.reset(seed=0)
    assert act(other, "right")[1] == -1


def test_pages_turn_by_themselves_and_choices_are_actions(tmp_path):
    env = make_env(write_world(tmp_path, field=SHOP), frame_skip=60)
    assert "/choose:1" not in legal(env, env.reset(seed=0)[1])
    assert legal(env, act(env, "right")[4]) == ["/choose:1", "/choose:2"]
    assert act(env, "/choose:1", "wait")[1:3] == (1, True)


def test_an_agent_can_take_the_second_seat_and_each_gets_its_own_result(tmp_path):
    (tmp_path / "short.txt").write_text("R..-\n---B\n")
    env = make_env("blob-wars", seat=2, difficulty="easy")
    assert legal(env, env.reset(seed=1)[1]) and env.play.state()["tick"] == 1
    both = make_aec_env("blob-wars", tmp_path / "short.txt")
    both.reset(seed=1)
    assert (both.agent_selection, legal(both, both.infos["p2"])) == ("p1", ["wait"])
    both.step(both.actions.index("a2c2"))
    assert (both.rewards, both.terminations) == ({"p1": 1, "p2": -1}, {"p1": True, "p2": True})


def test_in_real_time_every_agent_moves_its_own_seat(tmp_path):
    game = write_world(tmp_path, field='map: ["..P..", "..P.."]')
    together, in_turn = make_parallel_env(game, frame_skip=10), make_aec_env(game, frame_skip=10)
    together.reset(seed=0), in_turn.reset(seed=0)
    left, right = map(together.actions.index, ("left", "right"))
    seen = together.step({"p1": left, "p2": right})[0]
    assert [cells(together, seen[agent], "self") for agent in ("p1", "p2")] == [[(1, 0)], [(3, 1)]]
    in_turn.step(left), in_turn.step(right)
    assert in_turn.play.digest() == together.play.digest()


def test_the_moves_of_a_plugin_that_lists_only_the_legal_ones_are_counted_along(tmp_path):
    from ecs_games.components import Input, Moved, Seat

    def say(world):
        if (word := world.resource(Input).move) in ("yes", "no"):
            world.emit(Moved(world.query(Seat)[0][0], word))

    def register(registry):
        registry.moves("yes|no", lambda world: ["yes", "no"], needs=Seat)
        registry.system(say)

    env = make_env(write_world(tmp_path, field='turns: {}\nmap: ["P"]'), plugins=[register])
    assert legal(env, env.reset(seed=0)[1]) == ["move #1", "move #2"]
    act(env, "move #2", "move #9")
    assert [event.move for event in env.play.world.events(Moved)] == ["no"]


@pytest.mark.usefixtures("opengl")
def test_pictures_follow_the_state_and_both_render_modes_pass_the_checker():
    env = make_env("crates", observation="picture", size=(64, 48), render_mode="rgb_array")
    (first, info), frame = env.reset(seed=0), env.render()
    moved = env.step(np.flatnonzero(info["action_mask"])[0])[0]
    assert (first.shape, frame.shape[2]) == ((48, 64, 3), 3) and first.std() > 10
    assert (moved != first).any() and (env.reset(seed=0)[0] == first).all()
    check_env(env)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"observation": "plane"}, 'did you mean "planes"'),
        ({"frame_skip": 0}, "frame_skip must be"),
        ({"reward": "scor"}, 'no counter or timer "scor"'),
        ({"seat": 2}, "1 seat"),
        ({"actions": ["jump"]}, 'no action "jump"'),
        ({"actions": "left"}, "a list of steps"),
        ({"actions": ["right*10"]}, "an action is one step"),
        ({"actions": ["right down"]}, "an action is one step"),
        ({"seat": "p1"}, "a seat is a number from 1 up"),
        ({"seat": 0}, "a seat is a number from 1 up"),
        ({"size": 64}, "a width and a height"),
        ({"frameskip": 2}, 'did you mean "frame_skip"'),
        ({"seed": 2}, "give it to reset"),
        ({"observation": "picture", "radius": 2}, "radius is for planes"),
        ({"mask": "no"}, "True or False"),
        ({"radius": True}, "whole number"),
    ],
)
def test_a_wrong_option_is_named(options, complaint):
    with pytest.raises((ContentError, ScriptError), match=complaint):
        make_env("coins", **options)


def test_wrong_seats_agents_and_actions_are_named():
    with pytest.raises(ContentError, match="a list of numbers"):
        make_parallel_env("coins", seats=2)
    env = make_parallel_env("coins")
    env.reset(seed=0)
    for actions, complaint in (
        ({"p9": 1}, 'no agent "p9"'),
        ({"p1": "left"}, "(?s)an action is a number.*actions.index"),
        ({"p1": 1.5}, "not 1.5"),
    ):
        with pytest.raises(ContentError, match=complaint):
            env.step(actions)


def test_a_reward_that_cannot_be_read_at_the_start_is_warned_of():
    with pytest.warns(UserWarning, match="has no Jump"):
        make_env("crates", reward="self.Jump.height")


def test_a_side_sees_its_own_pieces_and_is_paid_for_a_loss_before_its_first_turn(tmp_path):
    (tmp_path / "short.txt").write_text("R..B\n....\n")
    both = make_parallel_env("blob-wars", tmp_path / "short.txt")
    seen = both.reset(seed=0)[0]
    assert [cells(both, seen[agent], "self") for agent in ("p1", "p2")] == [[(0, 0)], [(3, 0)]]
    second = make_env("blob-wars", tmp_path / "short.txt", seat=2, difficulty="easy")
    assert second.reset(seed=0)[1]["outcome"] == "loss"
    assert [second.step(0)[1:3] for _ in range(2)] == [(-1, True), (0, True)]
    in_turn = make_aec_env("blob-wars", tmp_path / "short.txt", seats=[2], difficulty="easy")
    in_turn.reset(seed=0)
    assert in_turn.last()[1:3] == (-1, True)


def test_a_seat_with_no_body_sees_what_its_rules_have_spawned():
    env = make_aec_env("starters/four-in-a-row")
    env.reset(seed=0)
    for word in ("tap:a6", "tap:b6", "tap:a6"):
        env.step(env.actions.index(word))
    assert [cells(env, env.observe(agent), "self") for agent in ("p1", "p2")] == [[(0, 4), (0, 5)], [(1, 5)]]


def test_an_environment_pickles():
    env = pickle.loads(pickle.dumps(make_env("crates", radius=2)))
    assert env.reset(seed=0)[0].shape[1:] == (5, 5)


@pytest.mark.slow
def test_every_game_steps_in_a_spawned_process_as_it_does_here():
    makers = [functools.partial(make_env, game, radius=2, **EASY.get(game, {})) for game in shipped_games()]
    for make in makers:
        envs, here = gymnasium.vector.AsyncVectorEnv([make], context="spawn"), make()
        try:
            _, info = envs.reset(seed=5)
            here.reset(seed=5)
            action = np.flatnonzero(info["action_mask"][0])[-1]
            assert (envs.step([action])[0][0] == here.step(action)[0]).all()
        finally:
            envs.close()
