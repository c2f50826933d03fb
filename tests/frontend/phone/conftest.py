import contextlib

import pytest

from tests.frontend.phone.rig import Served


@pytest.fixture
def serve(opengl, tmp_path_factory):
    """`serve("ladders")` starts a server for this test alone."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Served(tmp_path_factory.mktemp("served"), *arguments))
