"""What Markdown prints, what it refuses, and that nothing in it brings a traceback."""

import random
import sys

import pytest

import printkit
from tests.support.games import fresh_process, located
from tests.support.pdf import embedded_fonts, flowed_texts, positions

SAMPLE = """\
## Setup {icon: crown}

Some *slanted*, **heavy** and ~~struck~~ words, `{{ code }}`, 2 * 3, a\\*b &amp; <crown> icons.
<!-- unseen -->

3. Third
   - inner
4. Fourth {% if hand > 9 %}never{% endif %}

| Roll | Gain |
|---|--:|
| one \\| two | {{ hand }} [gold] |

> [!EXAMPLE]
> Aside, on page [](#setup).

![A rat](card:cards/Rat (Giant)#name "right 40mm")
Beside it, a [term](index:).

```printkit
write: Winner
```

![](table:cards#name,cost)
"""


def test_each_kind_of_block_prints_its_words(book):
    pdf = book(SAMPLE, "with: {columns: 1}")
    (words,) = flowed_texts(pdf)
    assert "Setup Some slanted, heavy and struck words, {{ code }}, 2 * 3, a*b & icons." in words
    assert "3. Third – inner 4. Fourth ROLL GAIN one | two 5 Ducats EXAMPLE Aside, on page 1." in words
    assert all(part in words for part in ("Beside it, a term.", "A rat", "WINNER", "Goblin King 4"))
    assert "unseen" not in words
    assert any("Italic" in font for font in embedded_fonts(pdf))
    assert positions(pdf, "Ducats")[0].right == pytest.approx(positions(pdf, "GAIN")[0].right, abs=2)
    assert positions(pdf, "inner")[0].x > positions(pdf, "Third")[0].x + 5


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("markdown", "line", "words"),
    [
        ("One\ntwo {{ hnad }}", 2, '"hnad"'),
        ("One\ntwo <crwon>", 2, "crwon"),
        ("| a |\n|---|\n| 1 | 2 |", 3, '"2" would be lost'),
        ("{% for card in cards %}\n- {{ card }}\n\n{% if 1 %}{% endif %}", 1, "must be in the same paragraph"),
        ("One\ntwo[^1]", 2, "will print as it is typed"),
        ("<div>\n<p>One\n{{ hnad }}</p></div>", 3, '"hnad"'),
        ("[One](card:cards/Rat)", 1, "leads nowhere"),
        ("![](https://example.com/a.png)", 1, "no pictures from the web"),
        ("![](art/lost.png)", 1, "lost.png"),
        ("![](list:indx)", 1, 'no list called "indx"'),
        ("![](card:cards/Goblin King#colour)", 1, "colour"),
        ("![](card:rules)", 1, "a picture of itself"),
        ("```printkit\ntext: a\nlines: many\n```", 3, "many"),
        (">" * 40 + " lost", 1, "nested too deeply"),
        ("*a **a " * 40 + "b" + " a** a*" * 40, 1, "nested more than 64 deep"),
        ("word\n" * 6000, 1, "more than 20,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_told_at_its_line(game, markdown, line, words):
    ((file, at, message),) = located(printkit.check(game(f"Fine.\n\n{markdown}"), "rules").problems)
    assert (file, at) == ("rules.md", line + 2)
    assert words in message


def test_an_empty_file_is_an_error(game):
    (problem,) = printkit.check(game("<!-- soon -->\n"), "rules").problems
    assert "nothing to print" in problem.message


@pytest.mark.bomb
@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_a_file_past_the_limits_is_refused_in_little_memory(tmp_path):
    (tmp_path / "long.md").write_text("Some words.\n\n" * 900_000)
    (tmp_path / "marked.md").write_text("- *a*\n" * 400_000)
    script = """import resource, sys, printkit
resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
for path in sys.argv[1:]:
    print(*(problem.message for problem in printkit.load(path).problems))"""
    done = fresh_process("-c", script, tmp_path / "long.md", tmp_path / "marked.md")
    long, marked = done.stdout.splitlines()
    assert "more than 3,000,000 characters" in long
    assert "more than 300,000 line ends and marks" in marked


PIECES = [
    *"\n*_#>|`[]()<>{}!\\&:%\"'-~\t\0\ufde5\ufdec\u202e",
    *("\n\n", "\n> ", "\n- ", "\n# ", "\n    ", "{{", "}}", "{%", "%}", "![", "](", "](#", "(index:", "card:", "list:"),
    *("part:", "table:", "```", "<!--", "&#xfde5;", "&#xfdec;9&#xfded;", "\n===\n", "\\page", " {id: ", "[a]: #b\n"),
]


def mangled(seed):
    chance, text = random.Random(seed), SAMPLE
    for _ in range(chance.randint(1, 12)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 0, 1, 9]) :]
    return text


@pytest.mark.bomb
def test_mangled_markdown_brings_located_problems_and_no_traceback(game):
    for seed in range(40):
        folder = game(mangled(seed))
        for problem in (printkit.load(folder) if seed % 5 else printkit.check(folder, "rules")).problems:
            assert problem.file.endswith("rules.md"), (seed, problem)
