"""Forked workers: what they answer, and that none is left behind."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.games import fresh_process

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")

START = "import os, threading; from printkit.base.processes import in_workers, start_method\n"


def test_answers_come_in_order_and_a_failure_is_none():
    tasks = (
        "[lambda: 'x' * 10**6, lambda: 1 / 0, lambda: (i for i in ''), lambda: os._exit(3), lambda: [start_method()]]"
    )
    done = fresh_process("-c", f"{START}with in_workers({tasks}) as got: print(len(next(got)), *got)")
    assert (done.stdout, done.stderr) == ("1000000 None None None [None]\n", "")


def test_a_worker_does_not_repeat_its_programs_output_or_exit_handlers():
    code = f"{START}import atexit; atexit.register(print, 'end'); print('start')\n"
    assert fresh_process("-c", f"{code}with in_workers([int]) as got: print(*got)").stdout == "start\n0\nend\n"


def test_a_system_that_refuses_to_fork_gives_no_answers_and_leaks_no_pipe():
    code = f"""{START}
def refuse(): raise BlockingIOError
os.fork, before = refuse, os.listdir("/proc/self/fd")
with in_workers([int, int]) as got: print(*got)
print(os.listdir("/proc/self/fd") == before)
"""
    assert fresh_process("-c", code).stdout == "None None\nTrue\n"


@pytest.mark.parametrize(("send", "ending"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)])
def test_no_worker_outlives_its_parent(send, ending):
    code = f"""{START}
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts with it ignored
def spin():
    os.write(1, b"working\\n")
    while True: pass
try:
    with in_workers([spin, spin]) as got, in_workers([spin]): next(got)
except KeyboardInterrupt:
    print("stopped")
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code], stdout=pipe, stderr=pipe, start_new_session=True) as parent:
        assert [parent.stdout.readline() for _ in range(3)] == [b"working\n"] * 3
        send(parent.pid, ending)
        said = parent.communicate(timeout=60)  # which waits for every process that holds the pipes
    assert said == (b"stopped\n" if ending == signal.SIGINT else b"", b"")


@pytest.mark.parametrize(("arguments", "status"), [(["--version"], 0), (["check", "nowhere"], 2)])
def test_the_program_ends_with_its_commands_status_and_all_of_its_output(arguments, status):
    done = fresh_process("-m", "printkit", *arguments)
    assert done.returncode == status
    assert (done.stdout + done.stderr).endswith("\n")
