"""Data flows one way: a stage imports only the stages before it."""

import ast
from collections import Counter
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "printkit"
STAGES = """
    version base fonts art source content template layout impose export checks preflight deliver
    pipeline authoring editing preview editor cli
"""
RANK = {stage: rank for rank, stage in enumerate(STAGES.split())}
MODULES = sorted(path for path in PACKAGE.glob("*/**/*.py"))


def later_imports(code: str, package: str) -> Iterator[str]:
    """Imports from later stages, and from the public API, which stands above them all."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            top, stage, *_ = f"{name}.".split(".")
            if top == "printkit" and RANK.get(stage, RANK["editor"]) > RANK[package.split(".")[1]]:
                yield name


def test_every_folder_of_code_is_a_stage():
    assert {path.relative_to(PACKAGE).parts[0] for path in MODULES} <= set(RANK)


@pytest.mark.parametrize("stage", sorted({path.relative_to(PACKAGE).parts[0] for path in MODULES}))
def test_a_stage_imports_only_earlier_ones(stage):
    found = [
        f"{path.name} imports {name}"
        for path in (PACKAGE / stage).rglob("*.py")
        for name in later_imports(path.read_text("utf-8"), ".".join(path.parent.relative_to(PACKAGE.parent).parts))
    ]
    assert found == []


@pytest.mark.parametrize(
    "code",
    [
        "import printkit.layout.boxes",
        "from printkit import layout",
        "from printkit import build",
        "from ..export import pdf",
        "def late():\n    from printkit.cli import main",
    ],
)
def test_a_later_import_is_noticed_however_it_is_written(code):
    assert len(list(later_imports(code, "printkit.content"))) == 1


def type_names(code: str) -> Iterator[str]:
    """Classes and aliases. A type variable names no type of its own."""
    for node in ast.parse(code).body:
        if isinstance(node, ast.ClassDef):
            yield node.name.lstrip("_")
        elif isinstance(node, ast.Assign | ast.AnnAssign) and "TypeVar" not in ast.unparse(node):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target).lstrip("_")
            if name[:1].isupper() and not name.isupper():
                yield name


def test_each_types_name_is_used_once():
    uses = Counter(name for path in MODULES for name in type_names(path.read_text("utf-8")))
    assert {"Frame", "Item", "Box"} <= set(uses)
    assert [name for name, count in uses.items() if count > 1] == []
