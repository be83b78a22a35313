"""What preflight found."""

from dataclasses import dataclass, replace

from printkit.base.problems import Severity

_MOST_RUNS = 8  # of pages, in one message


@dataclass(frozen=True)
class Finding:
    severity: Severity
    page: int | None  # from 1; None for the file as a whole
    check: str
    message: str
    hint: str | None = None


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    not_judged: tuple[str, ...]
    pages: int
    standard: str | None  # the one that the file was held to
    notes: tuple[Finding, ...] = ()  # advice, which a sound file can earn

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    def grouped(self) -> list[tuple[Finding, str]]:
        """List each different finding once, with its pages in words: 'pages 1-4, 7', or '' for the whole file."""
        pages: dict[Finding, list[int]] = {}
        for finding in (*self.findings, *self.notes):
            numbers = pages.setdefault(replace(finding, page=None), [])
            if finding.page:
                numbers.append(finding.page)
        return [(finding, _in_words(numbers)) for finding, numbers in pages.items()]


def error(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("error", None, check, message, hint)


def warning(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("warning", None, check, message, hint)


def note(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("note", None, check, message, hint)


def quoted(words: object) -> str:
    """Quote words from the file, made short and safe for a terminal."""
    printable = "".join(map(_spaced, str(words)))
    text = " ".join(printable.split())
    if len(text) > 60:
        text = f"{text[:59]}…"
    return f'"{text}"'


def _spaced(character: str) -> str:
    return character if character.isprintable() else " "


def _in_words(pages: list[int]) -> str:
    if not pages:
        return ""
    if len(pages) == 1:
        return f"page {pages[0]}"
    runs: list[list[int]] = []
    for page in pages:
        if runs and page == runs[-1][-1] + 1:
            runs[-1].append(page)
        else:
            runs.append([page])
    spans = ", ".join(map(_span, runs[:_MOST_RUNS]))
    if more := sum(map(len, runs[_MOST_RUNS:])):
        spans += f" and {more:,} more"
    return f"pages {spans}"


def _span(run: list[int]) -> str:
    if len(run) == 1:
        return str(run[0])
    return f"{run[0]}-{run[-1]}"
