from ecs_games.systems.shared.trace import Trace, set_trace
from tests.expressions.plays import after, assert_values, counters, spots, start, variable


def doing(effects, rows="@i", level=""):
    return after("dig", rows, f"{level}\nrules: [{{when: pressed, do: [{effects}]}}]", ["presses"])


def test_names():
    expected = {"n": 4, "clock": 3, "p1.ammo": 3, "hero.Health.points": 5, "imp.x": 2.5, "imp.y": 1.5, "imp.row": 1}
    assert_values("@.. ..i", expected | {"imp.Tags.names": 1}, level="counters: {n: 4}\ntimers: {clock: 3}")


def test_each_entity_has_its_own_and_a_placed_one_may_start_otherwise():
    level = "entities: [{template: imp, at: [2, 0], Vars: {age: 7}}]"
    assert variable(doing("{add: {imp.age: 0.5}}", "@i.", level), "imp", "age") == [0.5, 7]


def test_an_heir_keeps_the_variables_that_it_does_not_name():
    level = "templates: {elf: {extends: imp, Vars: {wit: 2}}}\nentities: [{template: elf, at: [0, 0]}]"
    assert_values(".", {"elf.age": 0, "elf.wit": 2}, level=level)


def test_one_effect_reads_all_before_it_writes_any():
    play = doing("{set: {n: self.ammo, self.ammo: n + 1}}, {add: {n: self.ammo, m: n, self.ammo: n}}")
    assert (counters(play), variable(play, "hero", "ammo")) == ((4, 3), [4])


def test_one_effect_finds_all_its_entities_before_it_writes_any():
    play = doing("{set: {n: 1, 'first(tile(1 + n, 0), imp).age': 9}}", "@ii")
    assert variable(play, "imp", "age") == [9, 0]


def test_a_field_is_set_and_added_to():
    play = doing("{set: {self.Health.points: 2.9 + n}}, {add: {self.Health.points: 1}}, {set: {n: p1.Health.points}}")
    assert counters(play) == (3, 0)


def test_spawn_gives_variables_and_leaves_the_template_alone():
    play = doing("{spawn: {template: imp, at: self, Vars: {age: self.ammo * 2}}}, {spawn: {template: imp, at: self}}")
    assert (variable(play, "imp", "age"), spots(play, "imp")) == ([0, 6, 0], [(1, 0), (0, 0), (0, 0)])


def test_an_effect_that_reads_what_is_gone_or_lacking_is_skipped_whole_and_the_next_one_runs():
    lacking = "{set: {n: self.age}}, {set: {n: 1, self.age: 1}}, {set: {n: imp.Health.points}}"
    play = doing(f"{lacking}, {{remove: self}}, {{add: {{n: self.ammo}}}}, {{add: {{m: 1}}}}")
    assert counters(play) == (0, 1)


def test_a_condition_that_reads_what_is_lacking_skips_the_rule_with_its_else_and_the_trace_says_so():
    play = start("@i", "rules: [{when: pressed, if: self.age > 0, do: {add: {n: 1}}, else: {add: {m: 1}}}]")
    set_trace(play.world, trace := Trace())
    play.run("dig")
    [line] = trace.lines
    assert counters(play) == (0, 0)
    assert line.verdict.startswith("skipped") and "age" in line.verdict
