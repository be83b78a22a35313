import pytest


@pytest.fixture(autouse=True, scope="session")
def _no_personal_settings(tmp_path_factory):
    """A developer's own saved paper, target or locale must not change what the tests print."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTKIT_SETTINGS", str(tmp_path_factory.mktemp("settings") / "settings.yaml"))
        patch.delenv("LC_ALL", raising=False)
        patch.setenv("LC_PAPER", "C")
        patch.setenv("LANG", "C.UTF-8")
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process that a test starts compiles it all
        yield
