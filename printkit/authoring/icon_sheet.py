"""A PDF that shows icons with their names."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from printkit.base.problems import PrintkitError
from printkit.deliver.options import PrintOptions
from printkit.pipeline import runs
from printkit.pipeline.request import Request


def write_icon_sheet(names: Sequence[str], title: str, paper: str | None, out: Path | None) -> Path:
    """It is an ordinary table on the template `icon-sheet`, so it lands in OUT/icons/home/."""
    table = {"title": title, "template": "icon-sheet", "rows": [{"name": name} for name in names]}
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "icons.yaml")
        path.write_text(json.dumps(table, ensure_ascii=False, indent=1), encoding="utf-8")
        result = runs.build(Request(path, printing=PrintOptions(target="home", paper=paper)), out)
    if not result.ok:
        raise PrintkitError(result.problems[0].message, result.problems[0].hint)
    return result.files[0].path
