from ecs_games.runtime.text_map import draw_text
from tests.expressions.plays import start


def drawn(rows, *names, level=""):
    """The map's first row with these templates at its left, and the lines below the map."""
    templates = ", ".join(f"{name}: {{}}" for name in dict.fromkeys(names))
    entities = ", ".join(f"{{template: {name}, at: [{column}, 0]}}" for column, name in enumerate(names))
    play = start(rows, f"templates: {{{templates}}}\nentities: [{entities}]\n{level}")
    row, _, *lines = draw_text(play.world, play._simulation.level.symbols).splitlines()
    return row, lines


def test_templates_with_one_initial_get_different_marks():
    row, lines = drawn("....", "bunker", "bomb", "bunker")
    assert (row, [line.partition(",")[0] for line in lines]) == ("BbB.", ["B  bunker", "b  bomb", "B  bunker"])


def test_nobody_loses_an_initial_to_a_second_choice():
    assert drawn("....", "bat", "bomb", "bunker", "ufo")[0] == "bBnu"


def test_no_mark_is_a_character_that_the_legend_gives_to_something_else():
    assert drawn("...oi", "owl", "ink", "mole", level="legend: {m: mud, I: [imp, rock]}")[0] == "OnMoi"


def test_a_seat_is_its_number_unless_the_legend_has_that():
    level = "templates: {elf: {Seat: {}}}\nentities: [{template: elf, at: [0, 0]}, {template: elf, at: [1, 0]}]"
    play = start("..2", f"{level}\nlegend: {{'2': mud}}")
    assert draw_text(play.world, play._simulation.level.symbols).startswith("1e2\n")


def test_more_templates_than_letters_still_differ_and_those_left_off_the_list_are_explained():
    row, lines = drawn("." * 62, *(f"a{number}" for number in range(62)))
    assert len(set(row)) == 62 and row.isalpha()
    assert lines[60:] == ["and 2 more", f"{row[60]}  a60", f"{row[61]}  a61"]
