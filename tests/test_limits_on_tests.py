"""The limits on each test's time and memory, tried on a small suite that has this one's settings."""

import shutil
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import memory
from tests.support.games import fresh_process

ROOT = Path(__file__).parents[1]

# bytes(n) asks for memory and never touches it, so these do no harm where a cap is missing.
GREEDY = """
import subprocess, sys
import pytest
from tests.support.memory import FOR_A_BOMB, FOR_ANY_TEST

@pytest.mark.bomb
def test_bomb():
    bytes(2 * FOR_A_BOMB)

@pytest.mark.bomb
def test_bomb_in_a_child():
    subprocess.run([sys.executable, "-c", f"bytes({3 * FOR_A_BOMB})"], check=True)

@pytest.mark.bomb
def test_guarded_bomb():
    bytes(FOR_A_BOMB // 2)

def test_large():
    bytes(3 * FOR_A_BOMB)

def test_unmarked_bomb():
    bytes(FOR_ANY_TEST + FOR_A_BOMB)
"""
SLOW = """
import time

def test_slow():
    time.sleep(60)

def test_next():
    pass
"""
DEAF = """
import signal, time

def test_deaf():
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    time.sleep(60)
"""


def failures(folder, code, *options):
    """Runs the tests in `code`, and gives each one's name with why it failed, or with "" if it passed."""
    (folder / "test_sample.py").write_text(code)
    shutil.copy(ROOT / "tests/conftest.py", folder)
    shutil.copy(ROOT / "pyproject.toml", folder)
    report = folder / "report.xml"
    fresh_process("-m", "pytest", folder, f"--junitxml={report}", f"--basetemp={folder / 'temp'}", *options)
    cases = ElementTree.parse(report).iter("testcase")
    return {case.get("name"): "".join(fault.get("message") for fault in case) for case in cases}


@pytest.mark.skipif(not memory.CAN_BE_CAPPED, reason="this system cannot cap memory")
@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_test_that_takes_too_much_memory_fails_alone(tmp_path, workers):
    failed = failures(tmp_path, GREEDY, workers)
    assert "exit status 1" in failed.pop("test_bomb_in_a_child")
    assert failed == {
        "test_bomb": "MemoryError",
        "test_guarded_bomb": "",
        "test_large": "",
        "test_unmarked_bomb": "MemoryError",
    }


def test_a_system_that_cannot_cap_memory_still_runs_the_tests(tmp_path):
    code = """
import sys
import pytest
from tests.support import memory

memory.CAN_BE_CAPPED = False
sys.modules["resource"] = None

@pytest.mark.bomb
def test_bomb():
    bytes(2 * memory.FOR_A_BOMB)
"""
    assert failures(tmp_path, code) == {"test_bomb": ""}


def test_every_test_has_a_time_limit(request):
    assert 0 < float(request.config.getini("timeout")) < float(request.config.getini("faulthandler_timeout"))


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="without alarms, the limit ends the whole process")
@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_test_that_takes_too_long_fails_alone(tmp_path, workers):
    failed = failures(tmp_path, SLOW, workers, "-o", "timeout=2")
    assert "Timeout" in failed["test_slow"]
    assert failed["test_next"] == ""


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="the sample ignores alarms")
def test_a_test_that_cannot_be_interrupted_is_ended(tmp_path):
    failed = failures(tmp_path, DEAF, "-n1", "-o", "timeout=1", "-o", "faulthandler_timeout=2")
    assert "crashed" in failed["test_deaf"]
