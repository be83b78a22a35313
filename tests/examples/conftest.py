import shutil
from functools import cache
from pathlib import Path

import pytest

from tests.support.games import built

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    """Builds an example strictly, once for each target, and gives the folder of its files."""

    @cache
    def build(name: str, target: str) -> Path:
        return built(EXAMPLES / name, tmp_path_factory.mktemp(name), target=target, strict=True)

    return build


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: shutil.copytree(EXAMPLES / name, tmp_path / name)
