"""Writes the exact versions that ./run installs, from pyproject.toml.

requirements.txt has what a build needs, and requirements-dev.txt what the tests add. One set of pins serves every
system and every supported Python. This needs uv, which `./run test` puts in .venv.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS, TEST_PINS = ROOT / "requirements.txt", ROOT / "requirements-dev.txt"
HEADING = "# Made by scripts/pin_versions.py from pyproject.toml."
PYTHONS = ("3.11", "3.14")
# Each desktop by uv's name for it, with the oldest macOS that it must serve.
DESKTOPS = {
    "x86_64-apple-darwin": {"MACOSX_DEPLOYMENT_TARGET": "13.0"},
    "aarch64-apple-darwin": {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    "x86_64-pc-windows-msvc": {},
    "aarch64-unknown-linux-gnu": {},
    "x86_64-unknown-linux-gnu": {},
}


def resolve(wanted: list[str], flags: list[str], keep: list[str], environment: dict[str, str]) -> list[str] | None:
    """Pins that have wheels, those of `keep` where they still fit. None if uv finds none; it says why."""
    with tempfile.TemporaryDirectory() as folder:
        pins = Path(folder, "pins.txt")
        pins.write_text("\n".join(keep), encoding="utf-8")
        command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary", ":all:", *flags]
        command += ["--quiet", "--no-header", "--no-annotate", "--output-file", str(pins)]
        done = subprocess.run(command, input="\n".join(wanted), text=True, env=os.environ | environment, check=False)
        return None if done.returncode else pins_in(pins)


def pins_in(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line for line in lines if "==" in line]


def fresh_pins(upgrade: bool) -> dict[Path, list[str]]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    flags = ["--universal", "--python-version", project["requires-python"].removeprefix(">=")]
    keep = [] if upgrade else pins_in(PINS) + pins_in(TEST_PINS)
    # ./run installs the clone itself with these build tools, so that nothing unpinned is fetched.
    needed = resolve([*project["dependencies"], *settings["build-system"]["requires"], "editables"], flags, keep, {})
    everything = needed and resolve([*needed, *project["optional-dependencies"]["dev"]], flags, keep, {})
    if not (needed and everything):
        sys.exit("The pins were left as they were.")
    return {PINS: needed, TEST_PINS: [pin for pin in everything if pin not in needed]}


def desktops_without_wheels(pins: list[str]) -> list[str]:
    def lacks_a_wheel(desktop: str, python: str) -> bool:
        return resolve(pins, ["--python-platform", desktop, "--python-version", python], [], DESKTOPS[desktop]) is None

    with ThreadPoolExecutor() as pool:  # the time goes in waiting for the network
        lacks = {pair: pool.submit(lacks_a_wheel, *pair) for pair in product(DESKTOPS, PYTHONS)}
    return [f"{desktop} with Python {python}" for (desktop, python), answer in lacks.items() if answer.result()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--upgrade", action="store_true", help="take the newest of everything")
    choice.add_argument("--check", action="store_true", help="write nothing, and fail if the pins are out of date")
    options = parser.parse_args()
    files = fresh_pins(options.upgrade)
    if lacking := desktops_without_wheels(files[PINS] + files[TEST_PINS]):
        sys.exit(f"A wheel is missing for {', '.join(lacking)}. Give that library an upper bound in pyproject.toml.")
    for path, pins in files.items():
        if not options.check:
            path.write_text("\n".join([HEADING, *pins, ""]), encoding="utf-8", newline="\n")
        elif stale := sorted(set(pins) ^ set(pins_in(path))):
            sys.exit(f"{path.name} is out of date ({', '.join(stale)}). Run scripts/pin_versions.py.")


if __name__ == "__main__":
    main()
