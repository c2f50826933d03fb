from tests.expressions.plays import after, counters, variable


def test_a_signal_sets_off_the_rules_of_its_name_after_the_sender_has_finished():
    level = """
    rules:
      - {when: {signal: go}, do: {set: {m: n}}}
      - {when: {signal: stop}, do: {set: {m: -1}}}
      - {when: start, do: [{signal: go}, {set: {n: 4}}]}
    """
    assert counters(after("", "@", level, [])) == (4, 4)


def test_it_comes_to_each_of_its_targets_with_the_sender_as_other():
    level = """
    rules:
      - {when: start, each: hero, do: {signal: {name: go, to: foe}}}
      - {when: {signal: go}, do: {add: {self.age: other.ammo + self.column}}}
    """
    assert variable(after("", "@ii", level, []), "imp", "age") == [4, 5]


def test_a_template_hears_one_about_nobody_once_for_each_and_one_about_somebody_only_there():
    level = """
    templates: {imp: {rules: [{when: {signal: go}, do: {add: {self.age: 1}}}]}}
    rules: [{when: start, do: [{signal: go}, {signal: {name: go, to: "nearest(hero, imp)"}}]}]
    """
    assert variable(after("", "@ii", level, []), "imp", "age") == [2, 1]


def test_a_rule_repeats_by_sending_its_own_signal():
    level = """
    rules:
      - {when: start, do: {signal: again}}
      - {when: {signal: again}, if: n < 90, do: [{add: {n: 1}}, {signal: again}], else: {add: {m: 1}}}
    """
    assert counters(after("", "@", level, [])) == (90, 1)
