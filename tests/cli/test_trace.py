import json
import re

import pytest

from tests.loading.sample import GAME, TEMPLATES, write_game

HEAD = GAME.partition("rules:")[0] + "controls: {right: RIGHT, dig: X, jump: Z}\n"


@pytest.fixture
def trace(cli, tmp_path):
    def lines(script, *rules, more="", templates=TEMPLATES):
        """Each rule is known by its number."""
        listed = "".join(f"  - {rule}\n" for rule in rules)
        write_game(tmp_path, game=f"{HEAD}rules:\n{listed}{more}", templates=templates + "gem: {Hitbox: {}}\n")
        result = cli("sim", "hunt", "--seed", 1, "--script", script, "--trace", "--json")
        assert result.status == 0, result.err
        assert result.out == cli("sim", "hunt", "--seed", 1, "--script", script, "--json").out
        said = re.sub(r"\S*game.yaml:(\d+):\d+", lambda place: f"rule {int(place[1]) - 8}", result.err)
        return [line for line in re.sub(r"\S*templates.yaml:\d+:\d+", "own rule", said).splitlines() if line]

    return lines


def test_it_gives_each_verdict_with_the_values_that_decided(trace):
    assert trace(
        "dig",
        "{when: start, do: {add: {score: 2}}}",
        "{when: {pressed: dig}, if: score > count(coin) + 1, do: win}",
        "{when: {pressed: dig}, if: {at_least: {score: 5}}, do: win, else: {add: {score: 1}}}",
    ) == [
        "tick 0: rule 1: start: ran",
        "tick 1: rule 2: pressed dig, self is hero 2: did not run: score = 2, count(coin) = 1",
        'tick 1: rule 3: pressed dig, self is hero 2: ran its "else": score = 2',
        "Every rule was reached.",
    ]


def test_it_tells_of_a_skipped_effect_and_only_once_of_a_skipped_watch(trace):
    said = trace("wait*5", "{when: start, do: {add: {score: gem.x}}}", "{if: gem.x > 1, do: win}")
    assert [line.split(": ")[1:4] for line in said[:-1]] == [
        ["rule 1", "start", "ran"],
        ["rule 1", "start", 'skipped "add"'],
        ["rule 2", "with no event", "skipped"],
    ]


def test_it_tells_once_of_names_that_did_not_fit_and_ends_with_rules_never_reached(trace):
    said = trace(
        "dig wait dig right*40",
        "{when: {pressed: jump}, do: win}",
        "{when: {touched: [hero, gem]}, do: win}",
        "{when: {touched: [hero, coin]}, do: {remove: other}}",
        "{when: died, do: lose}",
        "{if: score > 3, do: win}",
        "{when: start, each: gem, do: win}",
    )
    assert said.count("tick 1: rule 1: pressed dig, about hero 2: did not fit: it waits for jump") == 1
    assert not any(line.startswith("tick 3:") for line in said)
    assert said[said.index("Rules that were never reached:") + 1 :] == [
        "rule 1: pressed right, about hero 2: did not fit: it waits for jump",
        "rule 2: touched, about hero 2 and coin 3 (removed): did not fit: it waits for hero and gem",
        'rule 4: no "died" event came',
        'rule 5: its "if" never became true; at the end, score = 0',
        "rule 6: start: did not fit: it runs for each gem (there is none)",
    ]


def test_it_tells_when_an_event_is_about_another_template(trace):
    templates = TEMPLATES + "  rules: [{when: {pressed: dig}, do: win}]\n"
    said = trace("dig", "{when: {bumped: [hero, edge]}, do: win}", templates=templates)
    assert said[0] == "tick 1: own rule: pressed dig, about hero 2: did not fit: it waits for dig, it belongs to coin"


def test_it_tells_of_a_step_that_was_put_back(trace):
    rules = ["{when: {pressed: dig}, do: {add: {score: 1}}}", "{when: {pressed: jump}, do: end_turn}"]
    templates = "hero: {Seat: {}}\ncoin: {Hitbox: {}}\n"
    said = trace("dig jump undo", *rules, more="turns: {}", templates=templates)
    assert said[0] == "tick 1: rule 1: pressed dig, self is hero 2: ran"
    assert [line for line in said if "put back" in line] == [
        'tick 1: the step "dig" was put back: no rule did "end_turn", and no mechanic took it'
    ]


def test_without_json_it_comes_before_the_map(cli, tmp_path):
    write_game(tmp_path)
    result = cli("sim", "hunt", "--seed", 1, "--trace")
    assert result.err == "" and 'no "touched" event came\n\n#####\n' in result.out


def test_what_a_bot_tries_is_left_out(cli):
    call = ("sim", "blob-wars", "--seed", 1, "--players", 0, "--script", "wait*2", "--json")
    traced = cli(*call, "--trace")
    assert traced.out == cli(*call).out
    assert set(re.findall(r"^tick (\d+)", traced.err, re.MULTILINE)) <= {"0", "1", "2"}
    assert json.loads(traced.out)["tick"] == 2
