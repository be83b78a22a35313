"""Data flows one way: a stage imports only the stages before it."""

import ast
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "printkit"
STAGES = """
    version base fonts art source content template layout impose components export checks preflight
    deliver pipeline authoring editing preview editor cli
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


def imported_modules(code: str, package: str, modules: set[str]) -> Iterator[str]:
    """Every one of `modules` that the code imports, be it late or only for types."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in modules)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield from [name for name in (f"{module}.{alias.name}", module) if name in modules][:1]


def circles(sources: dict[str, str]) -> list[list[str]]:
    """A circle of imports from each tangle. `sources` has the code of each file, by its path without the ending."""
    names = {path: path.removesuffix("/__init__").replace("/", ".") for path in sources}
    modules = set(names.values())
    imports = {
        names[path]: set(imported_modules(code, path.rpartition("/")[0].replace("/", "."), modules))
        for path, code in sources.items()
    }
    found = []
    while True:
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            found.append(sorted(set(error.args[1])))
            imports |= dict.fromkeys(found[-1], ())
        else:
            return found


def test_there_is_no_circle_of_imports():
    paths = {path.relative_to(PACKAGE.parent).with_suffix("").as_posix(): path for path in PACKAGE.rglob("*.py")}
    assert circles({name: path.read_text("utf-8") for name, path in paths.items()}) == []


@pytest.mark.parametrize(
    "closing",
    [
        "import kit.first",
        "from kit import first",
        "from ..first import thing",
        "def late():\n    from kit.first import thing",
        "if TYPE_CHECKING:\n    from kit.first import Thing",
    ],
)
def test_a_circle_is_noticed_however_it_is_closed(closing):
    sources = {"kit/__init__": "", "kit/first": "from kit.inner import x", "kit/inner/__init__": "from . import last"}
    assert circles({**sources, "kit/inner/last": ""}) == []
    assert circles({**sources, "kit/inner/last": closing}) == [["kit.first", "kit.inner", "kit.inner.last"]]
