import pytest


@pytest.fixture(autouse=True, scope="session")
def _no_personal_settings(tmp_path_factory):
    """A developer's own saved paper, target or locale must not change what the tests print."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTKIT_SETTINGS", str(tmp_path_factory.mktemp("settings") / "settings.yaml"))
        for name in ("LC_ALL", "LC_PAPER"):
            patch.delenv(name, raising=False)
        patch.setenv("LANG", "C.UTF-8")
        yield
