"""Each kind of input is refused past its limit, by a process that has little memory to do it in."""

import sys
import zipfile

import pytest

from printkit.base.limits import MOST_NESTING, MOST_TEXT_BYTES, MOST_TRANSLATIONS, MOST_VALUES
from tests.support.games import fresh_process, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="memory is capped in Linux's way")

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))
from printkit.cli.main import main
main()
"""


def many_values(folder):
    write_files(folder, {"cards.json": "[" + "{}," * (2 * MOST_VALUES) + "{}]"})


def unpacks_too_large(folder):
    with zipfile.ZipFile(folder / "cards.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet", zipfile.ZIP_STORED)
        book.writestr("content.xml", "<a>" + "<b/>" * (MOST_TEXT_BYTES // 2))


def long_markdown(folder):
    write_files(folder, {"rules.yaml": "sections: rules.md", "rules.md": "- *a*\n" * MOST_VALUES})


def deep_html(folder):
    write_files(
        folder, {"cards.csv": "name,text\nFox," + "<u>" * 100 * MOST_NESTING + "a" + "</u>" * 100 * MOST_NESTING}
    )


def many_translations(folder):
    entries = 'msgid "a"\nmsgstr ""\n' * 2 * MOST_TRANSLATIONS
    write_files(folder, {"cards.yaml": "cards: [Fox]", "game.yaml": "language: de", "translations/de.po": entries})


@pytest.mark.bomb
@pytest.mark.parametrize("make", [many_values, unpacks_too_large, long_markdown, deep_html, many_translations])
def test_it_is_refused_with_its_limit(tmp_path, make):
    make(tmp_path)
    done = fresh_process("-c", CAPPED, "check", str(tmp_path))
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "more than" in done.stderr
