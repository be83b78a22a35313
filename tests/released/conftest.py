import shutil

import pytest

from tests.released.using import FILES


@pytest.fixture
def here(tmp_path, monkeypatch):
    """A copy of the saved files, as the working folder."""
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(tmp_path / "settings.yaml"))
    return tmp_path / "files"
