"""A PDF that shows icons with their names."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from printkit.authoring.showing import build_for_home


def write_icon_sheet(names: Sequence[str], title: str, paper: str | None, out: Path | None) -> Path:
    """Write the PDF. It is an ordinary table on the template `icon-sheet`, so it lands in OUT/icons/home/."""
    table = {"title": title, "template": "icon-sheet", "rows": [{"name": name} for name in names]}
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "icons.yaml")
        path.write_text(json.dumps(table, ensure_ascii=False, indent=1), encoding="utf-8")
        return build_for_home(path, (), paper, out)
