import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from printkit.base.problems import Problems, UsageError
from printkit.base.units import MM
from printkit.cli.main import main
from printkit.cli.print_options import print_options
from printkit.deliver.options import PrintOptions
from printkit.deliver.saved_settings import own_file
from printkit.deliver.targets import target_names
from tests.support.kits import build, deck, find, job, tone
from tests.support.pdf import page_texts, positions, render_page

FOLDER_FILE = Path("printkit-settings.yaml")


def problems_of(**options):
    problems = Problems()
    job(problems, **options)
    return [(problem.file, problem.line, problem.message) for problem in problems.in_file_order()]


def own_target(text):
    Path("targets").mkdir()
    Path("targets/mine.yaml").write_text(text)


def test_every_built_in_target_is_sound_and_draws_the_same_bleed():
    assert len(target_names()) == 11
    for name in target_names():
        assert problems_of(target=name) == []
        assert job(target=name).bleed == 9


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("de_DE@euro", "a4"), ("C.UTF-8", "letter")])
def test_the_paper_follows_the_region(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert job().paper.name == paper


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"target": "shopp"}, 'did you mean "shop"'),
        ({"target": "gone.yaml"}, "no target file"),
        ({"paper": "leter"}, 'did you mean "letter"'),
        ({"paper": "20mm"}, "too small"),
        ({"flip": "side"}, "long, short"),
        ({"back_offset": "1"}, "not an offset"),
        ({"back_offset": "30,0"}, "more than 10 mm"),
        ({"target": "png", "dpi": 0}, "from 10 to 1200"),
        ({"dpi": 150}, "--dpi does nothing for home"),
        ({"target": "gamecrafter", "dpi": 150}, "--dpi does nothing"),
        ({"target": "shop", "ink_saver": True}, "--ink-saver does nothing"),
        ({"target": "drivethrucards", "backs": False}, "--no-backs does nothing"),
        ({"target": "avery-5388", "paper": "a4"}, "always on Letter"),
        ({"target": "shop", "icc": "gone.icc"}, "no profile"),
        ({"target": "tabletop-simulator", "base_url": "example"}, "web address"),
        ({"backs": False, "separate_backs": True}, "cannot both"),
    ],
)
def test_senseless_options_are_refused(options, words):
    with pytest.raises(UsageError) as caught:
        job(**options)
    assert words in f"{caught.value.message} {caught.value.hint}"


def test_flags_override_the_folders_settings_which_override_the_users():
    own_file().write_text("paper: a3\nflip: short\nback_offset: 1,-2\nink_saver: yes\nallow: [art]\n")
    FOLDER_FILE.write_text("paper: a4\n")
    planned = job(ink_saver=False)
    assert (planned.paper.name, planned.flip, planned.ink_saver) == ("a4", "short", False)
    assert planned.back_offset == pytest.approx((MM, -2 * MM))
    assert planned.allow == (own_file().resolve().parent / "art",)
    assert not job(target="shop").ink_saver
    assert job(target="avery-5388").paper.name == "letter"


def test_faulty_settings_are_located_and_a_folder_cannot_allow():
    FOLDER_FILE.write_text("papr: a4\nflip: side\nallow: ..\n")
    assert [place for *place, _ in problems_of()] == [[FOLDER_FILE.name, line] for line in (1, 2, 3)]
    assert job().allow == ()


def test_a_file_that_is_no_press_profile_is_refused_before_any_work():
    Path("shop.icc").write_text("not a profile")
    with pytest.raises(UsageError, match="not an ICC profile"):
        job(target="shop", icc="shop.icc")


def test_a_user_can_add_a_target(out):
    own_target(
        "extends: avery-5388\npaper: a4\ngrid: {size: poker, columns: 2, rows: 1, left: 1in, top: 2in, column_gap: 1in}"
    )
    assert "mine" in target_names()
    for name in ("mine", "targets/mine.yaml"):
        (file,) = build(out, deck(2), target=name).files
        assert file.path == out / "game/mine/cards.pdf"
        assert find(render_page(file.path), tone(1))[:2] == (324 - 9, 144 - 9)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("blead: 3mm", "not a key of a target"),
        ("margin: 3", "needs a unit"),
        ("margin: -3mm", "not a length from 0"),
        ("margin: [1, 2]", "single value"),
        ("bleed: 3mm", "does nothing with"),
        ("extends: mine", "built-in target to extend"),
        ("grid: {size: poker}", "also needs: columns"),
        ("grid: {size: poker, columns: 1, rows: 1, left: 0, top: 0}", "know its paper"),
        ("grid: {size: poker, columns: 4, rows: 1, left: 0, top: 0}\npaper: a4", "runs off"),
    ],
)
def test_a_faulty_target_is_located(line, words):
    own_target(f"description: mine\n{line}\n")
    ((file, number, message),) = problems_of(target="mine")
    assert (file, number) == ("targets/mine.yaml", 2)
    assert words in message


def test_the_flags_are_the_options_and_unset_ones_stay_unset():
    given = {}
    command = click.command("x")(print_options(lambda **values: given.update(values)))
    CliRunner().invoke(command, ["--for", "shop", "--no-backs"], catch_exceptions=False)
    assert set(given) == set(PrintOptions._fields)
    assert PrintOptions(**given) == PrintOptions(target="shop", backs=False)


def test_the_commands_import_nothing_heavy():
    script = "import sys, printkit.cli.calibrate, printkit.cli.settings; print({*sys.modules} & {'yaml', 'PIL'})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_saving_settings_keeps_the_other_lines():
    own_file().write_text("# my printer\npaper: a3\nallow:\n  - art\nflip: short\n")
    arguments = ["--paper", "a4", "--back-offset", "-1,0.5", "--booklet", "--allow", "more"]
    assert "paper: a4" in CliRunner().invoke(main, ["settings", *arguments], catch_exceptions=False).stdout
    assert own_file().read_text().startswith("# my printer\nflip: short\n")
    planned = job()
    assert (planned.paper.name, planned.booklet, [path.name for path in planned.allow]) == ("a4", True, ["art", "more"])
    assert planned.back_offset == pytest.approx((-MM, MM / 2))


def test_the_calibration_scales_read_the_offset_to_use():
    result = CliRunner().invoke(main, ["calibrate"], catch_exceptions=False)
    pdf = Path(result.stdout.strip())
    assert "long edge" in page_texts(pdf)[0]
    assert render_page(pdf, 0, dpi=288).getpixel((306 * 4, 396 * 4)) == (0, 0, 0)
    centres = [(box.x + box.width / 2, box.y + box.height / 2) for box in positions(pdf, "8", page=1)]
    assert any(abs(x - 306 - 8 * MM) < 0.5 and y < 396 - 20 * MM for x, y in centres)
    assert any(abs(y - 396 - 8 * MM) < 0.8 and x > 306 + 20 * MM for x, y in centres)
