"""What preflight found."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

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
        """Each different finding once, with its pages in words: 'pages 1-4, 7', or '' for the whole file."""
        pages: dict[Finding, list[int]] = {}
        for finding in (*self.findings, *self.notes):
            pages.setdefault(replace(finding, page=None), []).extend([finding.page] if finding.page else [])
        return [(finding, _in_words(numbers)) for finding, numbers in pages.items()]


def error(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("error", None, check, message, hint)


def warning(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("warning", None, check, message, hint)


def note(check: str, message: str, hint: str | None = None) -> Finding:
    return Finding("note", None, check, message, hint)


def quoted(words: object) -> str:
    """Words from the file, made short and safe for a terminal."""
    text = " ".join("".join(c if c.isprintable() else " " for c in str(words)).split())
    return f'"{text[:59]}…"' if len(text) > 60 else f'"{text}"'


def _in_words(pages: Iterable[int]) -> str:
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    spans = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MOST_RUNS])
    if more := sum(map(len, runs[_MOST_RUNS:])):
        spans += f" and {more:,} more"
    return spans and f"{'page' if spans.isdigit() else 'pages'} {spans}"
