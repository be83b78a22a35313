"""What programs written against the first release (fd10ca9) call and read. Additions pass; losses fail."""

import json
import re
from pathlib import Path

import pytest

import printkit
from tests.released.using import FILES, flags_of, keys_in, paths_under, run, saved

RELEASED = saved(FILES / "written/interface.json")
OPTIONS = [
    {"players": 2, "settings": {"mode": "long"}, "size": "tarot", "strict": False, "allow": ["tables"]},
    {"paper": "a4", "flip": "short", "backs": True, "separate_backs": True, "back_offset": "1,-1"},
    {"ink_saver": True, "booklet": True, "fillable": True, "only": ["Lamp"], "changed": False},
    {"target": "shop", "press_sheet": "12x18in", "icc": "fogra39"},
    {"target": "png", "dpi": 72, "only": "Lamp"},
    {"target": "tabletop-simulator", "base_url": "https://example.com/fair"},
]


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_a_command_keeps_its_flags(command):
    assert set(RELEASED["flags"][command]) - set(flags_of(command)) == set()


def test_the_version_is_given():
    assert run("--version").out == f"printkit {printkit.__version__}\n"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        *[(line, 0) for line in ("-h", "list", "list plain", "fonts", "templates", "templates default", "settings")],
        *[(f"schema {kind}", 0) for kind in ("", "component", "game", "template")],
        ("icons dragon", 0),
        ("check doubtful.yaml", 0),
        ("check doubtful.yaml --strict", 1),
        ("check broken.yaml", 1),
        ("build broken.yaml", 1),
        ("build plain pips --out broken.yaml", 1),
        ("build no-such-game", 2),
        ("build plain no-such-component", 2),
        ("build plain --no-such-flag", 2),
        ("build plain --for no-such-target", 2),
        ("build plain --only Con --changed", 2),
        ("no-such-command", 2),
    ],
)
def test_exit_status(here, line, status):
    assert run(line).status == status


def test_an_interrupted_command_exits_with_130(here, monkeypatch):
    def interrupt(*args, **kwargs):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "mkdir", interrupt)
    assert run("build plain pips").status == 130


@pytest.mark.parametrize("flags", RELEASED["builds"])
def test_a_build_keeps_its_paths_and_its_manifest_keys(here, flags):
    assert run(f"build plain {flags}").status == 0
    released, output = RELEASED["builds"][flags], here / "output"
    assert set(released["paths"]) - set(paths_under(output)) == set()
    assert set(released["keys"]) - keys_in(saved(next(output.rglob("manifest.json")))) == set()


@pytest.mark.parametrize(
    ("line", "path"),
    [
        ("calibrate", "output/calibration.pdf"),
        ("icons wolf-head --sheet", "output/icons/home/icons.pdf"),
        ("build doubtful.yaml --out elsewhere", "elsewhere/doubtful/home/doubtful.pdf"),
        ("new mine", "mine/game.yaml"),
        ("new mine --from plain", "mine/hand.yaml"),
        ("printed plain", "plain/printed.json"),
        ("printed doubtful.yaml", "doubtful.printed.json"),
        ("settings --here --paper a4", "printkit-settings.yaml"),
    ],
)
def test_other_commands_keep_their_paths(here, line, path):
    assert run(line).status == 0
    assert (here / path).is_file()


@pytest.mark.parametrize("line", RELEASED["json"])
def test_json_keeps_its_keys(here, line):
    if "hand.pdf" in line:
        printkit.build("plain", "hand").files[0].path.rename("hand.pdf")
    assert set(RELEASED["json"][line]) - keys_in(json.loads(run(line).out)) == set()


def test_problems_go_to_stderr_with_their_place(here):
    ran = run("check broken.yaml")
    assert re.search(r"(?m)^broken\.yaml:2:23: error: ", ran.err)
    assert "error:" not in ran.out


def test_the_public_names():
    assert {"PrintkitError", "Problem", "UsageError", "__version__", "build", "check", "load"} <= set(printkit.__all__)


def test_load(here):
    game = printkit.load("fair", players=4)
    assert (game.name, game.title, game.players, game.problems) == ("fair", "Lantern Fair", (2, 4), ())
    assert [(one.name, one.title, one.kind, one.count) for one in game.components if one.kind != "box"] == [
        ("wares", "Wares", "cards", 5),
        ("stalls", "Stalls", "cards", 2),
        ("coins", "Coins", "tokens", 5),
        ("districts", "Districts", "table", 1),
        ("ledger", "Ledger", "sheet", 1),
    ]
    assert (game.components[1].name, game.components[1].kind) == ("wares-box", "box")
    assert (game.components[0].size, game.components[-1].size) == ("2.5×3.5 in", None)


def test_check(here):
    result = printkit.check(Path("broken.yaml"))
    [problem] = result.problems
    assert result.ok is False
    assert isinstance(problem, printkit.Problem)
    assert (problem.severity, problem.file, problem.line, problem.column) == ("error", "broken.yaml", 2, 23)
    assert "no-such-icon" in problem.message
    assert problem.hint


def test_build(here):
    result = printkit.build("plain", "hand", "rules", out="elsewhere", target="png", dpi=72)
    file = result.files[0]
    assert (result.ok, result.problems) == (True, ())
    assert (file.component, file.count, file.size, file.pages) == ("hand", 3, "2.5×3.5 in", 3)
    assert file.path == Path("elsewhere/plain/png/hand")
    assert "rules" in dict(printkit.build("plain", "hand", "rules", target="single").skipped)
    assert all(isinstance(note, str) for note in result.notes)


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: ",".join(options))
def test_options_keep_their_names(here, options):
    assert printkit.check("fair", "wares", **options).ok


def test_exceptions(here):
    with pytest.raises(printkit.UsageError) as usage:
        printkit.check("plian")
    assert isinstance(usage.value, printkit.PrintkitError)
    assert ("plian" in usage.value.message, "plain" in usage.value.hint) == (True, True)
    with pytest.raises(printkit.PrintkitError) as failure:
        printkit.build("plain", "pips", out="broken.yaml")
    assert not isinstance(failure.value, printkit.UsageError)
