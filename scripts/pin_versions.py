"""Writes requirements.txt, the exact versions that ./run installs, from pyproject.toml.

    python scripts/pin_versions.py              keeps the pins that still fit
    python scripts/pin_versions.py --upgrade    takes the newest of everything

It needs uv (pip install uv), which finds one set of pins for every system and every supported Python.
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "requirements.txt"
HEADING = "# Made by scripts/pin_versions.py from pyproject.toml.\n"


def main() -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    # ./run installs the clone itself with these build tools, so that nothing unpinned is fetched.
    build_tools = [*settings["build-system"]["requires"], "editables"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"], *build_tools]
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--universal", "--only-binary", ":all:"]
    command += ["--python-version", project["requires-python"].removeprefix(">=")]
    command += ["--quiet", "--no-header", "--no-annotate", "--output-file", str(PINS), *sys.argv[1:]]
    if subprocess.run(command, input="\n".join(wanted), text=True, check=False).returncode:
        sys.exit("The pins were left as they were.")
    PINS.write_text(HEADING + PINS.read_text(encoding="utf-8"), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
