import pytest

from tests.frontend.keeping.rig import write_errand


@pytest.fixture
def errand(tmp_path):
    return write_errand(tmp_path / "errand")
