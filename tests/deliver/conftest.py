import pytest


@pytest.fixture(autouse=True)
def _own_folder_and_settings(tmp_path, monkeypatch):
    """Nothing of the person who runs the tests counts: not their settings, their targets or their region."""
    work = tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(tmp_path / "settings.yaml"))
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"
