import pytest

from tests.support import memory


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    """Fixtures get the wider cap, since a server that one starts goes on to serve other tests."""
    with memory.memory_cap(memory.FOR_ANY_TEST):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """The cap is lifted before a failure is reported, which takes memory too."""
    allowance = memory.FOR_ANY_TEST
    if item.get_closest_marker("bomb"):
        allowance = memory.FOR_A_BOMB
    with memory.memory_cap(allowance):
        return (yield)


@pytest.fixture(autouse=True, scope="session")
def _no_personal_settings(tmp_path_factory):
    """A developer's own saved paper, target or locale must not change what the tests print."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTKIT_SETTINGS", str(tmp_path_factory.mktemp("settings") / "settings.yaml"))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.delenv("LC_ALL", raising=False)
        patch.setenv("LC_PAPER", "C")
        patch.setenv("LANG", "C.UTF-8")
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process that a test starts compiles it all
        yield
