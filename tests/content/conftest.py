import pytest

from tests.support.content import read_path, write_files


@pytest.fixture
def read(tmp_path):
    """read(deck="cards: ...") writes deck.yaml into a game's folder, and reads the folder."""

    def write_and_read(files=None, /, choices=None, **named):
        return read_path(write_files(tmp_path / "my-game", (files or {}) | named), **(choices or {}))

    return write_and_read
