"""`run`, in a clone whose .venv holds a stand-in for Python that installs nothing and writes down what it is asked."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")

ROOT = Path(__file__).parents[2]
STAND_IN = """#!/bin/sh
case "$*" in
    *sysconfig*) echo {platform} ;;
    *"pip install"*) echo "$*" >>"$0.log"; [ ! -e "$0.offline" ] ;;
    *) echo "$*" ;;
esac
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "my clone"
    (folder / ".venv/bin").mkdir(parents=True)
    for name in ("run", "requirements.txt", "requirements-dev.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    (folder / ".venv/bin/python").write_text(STAND_IN.format(platform=sysconfig.get_platform()))
    (folder / ".venv/bin/python").chmod(0o755)
    return folder


def run(clone, *arguments):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(["./run", *arguments], cwd=clone, env=environment, capture_output=True, text=True)


def run_after(code, clone):
    """Runs it in a Python that `code` has altered."""
    code += "; import runpy; runpy.run_path('run', run_name='__main__')"
    return subprocess.run([sys.executable, "-c", code, "build"], cwd=clone, capture_output=True, text=True)


def newly_installed(clone):
    log = clone / ".venv/bin/python.log"
    lines = log.read_text().splitlines() if log.exists() else []
    log.unlink(missing_ok=True)
    return [Path(line).name for line in lines]


def test_a_build_installs_no_test_tools_and_each_set_is_installed_once(clone):
    assert run(clone, "build", "mine").stdout == "-P -m printkit build mine\n"
    assert newly_installed(clone) == ["requirements.txt", "my clone"]
    assert run(clone, "test", "-x").stdout == "-P -m pytest -n auto --dist worksteal -x\n"
    assert newly_installed(clone) == ["requirements-dev.txt"]
    assert [run(clone, command).stderr for command in ("build", "test")] == ["", ""]
    assert newly_installed(clone) == []


def test_the_pins_for_a_build_name_no_test_tool():
    def names(file):
        return {line.partition("==")[0] for line in (ROOT / file).read_text().splitlines()}

    tools = {"hypothesis", "mypy", "playwright", "pytest", "ruff", "uv"}
    assert tools <= names("requirements-dev.txt") - names("requirements.txt")


@pytest.mark.parametrize("name", ["requirements.txt", "requirements-dev.txt"])
def test_changed_pins_are_installed(clone, name):
    run(clone, "test")
    newly_installed(clone)
    (clone / name).write_text("click==9\n")
    run(clone, "test")
    assert newly_installed(clone)[0] == name


def test_a_failed_install_stops_and_is_tried_again(clone):
    (clone / ".venv/bin/python.offline").touch()
    failed = run(clone, "build")
    assert (failed.returncode, failed.stdout, newly_installed(clone)) == (1, "", ["requirements.txt"])
    assert "Could not install" in failed.stderr
    (clone / ".venv/bin/python.offline").unlink()
    assert run(clone, "build").returncode == 0
    assert newly_installed(clone) == ["requirements.txt", "my clone"]


def test_it_starts_when_its_own_lines_end_in_crlf(clone):
    for path in filter(Path.is_file, clone.iterdir()):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert run(clone, "build", "mine").stdout == "-P -m printkit build mine\n"


def test_python_for_windows_on_arm_is_told_to_use_x64_before_anything_is_fetched(clone):
    done = run_after("import sysconfig; sysconfig.get_platform = lambda: 'win-arm64'", clone)
    assert (done.returncode, newly_installed(clone)) == (1, [])
    assert "x64 Python" in done.stderr
    assert not any(word in done.stderr for word in ("connection", "internet"))


def test_a_venv_left_by_a_python_for_another_processor_is_made_again(clone):
    (clone / ".venv/bin/python").write_text(STAND_IN.format(platform="win-arm64"))
    done = run_after("import sys; sys.executable = 'false'", clone)  # so that making it fails at once
    assert "Could not make .venv" in done.stderr
    assert newly_installed(clone) == []


def test_an_old_python_is_told_which_it_needs(clone):
    done = run_after("import sys; sys.version_info = (3, 10)", clone)
    assert (done.returncode, newly_installed(clone)) == (1, [])
    assert "needs Python 3.11" in done.stderr
