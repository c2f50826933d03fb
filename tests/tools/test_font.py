import string
from dataclasses import replace

from ecs_games.loading.fonts import read_face
from ecs_games.systems.rendering.painting import Text, painter
from tools.art import font


def test_the_shipped_font_is_what_the_script_builds():
    assert font.build(font.glyphs()) == font.TARGET.read_bytes()


def test_it_has_ascii_polish_and_the_menus_marks():
    wanted = string.ascii_letters + string.digits + string.punctuation + " ĄĆĘŁŃÓŚŹŻąćęłńóśźż„”‹›·…♥★←→"
    assert set(wanted) <= font.glyphs().keys()


def test_each_glyph_comes_out_as_it_was_drawn():
    faces = (replace(read_face(font.TARGET), pixels=font.PIXELS),)
    for character, dots in font.glyphs().items():
        text = Text((2, 8.5), character, (9, 9, 9, 255), font.PIXELS, centred=False, faces=faces)
        rows, columns = painter().paint((16, 16), (0, 0, 0, 0), [text]).array()[..., 3].nonzero()
        assert set(zip(columns - 2, 11 - rows, strict=True)) == dots, character
