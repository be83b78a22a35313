"""What HTML's tags do to a whole text, once a theme has said that they are no icons or styles of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from printkit.content.richtext.html_styles import USUAL_SIZE
from printkit.content.richtext.paragraphs import BULLETS, PLAIN_PARAGRAPH, Paragraph, Span, spans_in
from printkit.layout.text.html_changes import LARGEST_ZOOM, SMALLEST_ZOOM, not_followed

_BODY_SIZES = (8.0, 16.0)  # points, between which a size may be just that of the page that the text came from
_EDITORS_SIZES = (9.7, 15.0)  # and those that editors start with


def as_html_sets_them(paragraphs: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
    body_size = _body_size(paragraphs)
    result = []
    for whole in paragraphs:
        for paragraph in _divided(whole):
            spans = tuple(_settled(span, paragraph, body_size) for span in paragraph.spans)
            is_quotation = any("quotation" in dict(span.changes) for span in paragraph.spans)
            result.append(paragraph._replace(spans=spans, is_quotation=is_quotation))
    return tuple(result)


def _body_size(paragraphs: Sequence[Paragraph]) -> float | None:
    """Find the size in points that most of the words are given, if it is one for ordinary text."""
    lengths: Counter[float] = Counter()
    for span in spans_in(paragraphs):
        lengths[dict(span.changes).get("points", 0.0)] += len(span.text)
    [(size, _)] = lengths.most_common(1)
    least, most = _BODY_SIZES
    return size if least <= size <= most else None


def _zoom(points: float, body_size: float | None) -> float:
    """Make a fixed size relative, since the template says how large the text is."""
    least, most = _EDITORS_SIZES
    if body_size is None and least <= points <= most:
        return 1.0
    return points / (body_size or USUAL_SIZE)


def _settled(span: Span, paragraph: Paragraph, body_size: float | None) -> Span:
    changes: dict[str, Any] = dict(span.changes)
    changes.pop("quotation", None)
    if "points" in changes:
        zoom = changes.pop("zoom") * _zoom(changes.pop("points"), body_size)
        if zoom != 1:
            changes["zoom"] = min(max(zoom, SMALLEST_ZOOM), LARGEST_ZOOM)
    side = changes.pop("side", None)
    if side and len(paragraph.spans) == 1:
        changes["line_align"] = side
    elif side in ("left", "right") and not (side == "left" and span is paragraph.spans[0]):
        changes["unheeded"] = (*changes.get("unheeded", ()), not_followed("align"))
    return span._replace(changes=tuple(changes.items()))


def _divided(paragraph: Paragraph) -> Iterator[Paragraph]:
    """Part a paragraph at each <hr>, and at each <p> or <li> that is never closed."""
    kind = paragraph
    spans: list[Span] = []
    number = None  # of the last item, in a numbered list
    for span in paragraph.spans:
        divider = dict(span.changes).get("divider")
        if divider is None:
            spans.append(span)
            continue
        if paragraph.cells:
            spans.append(Span("\n", span.place))
            continue
        if spans := _trimmed(spans):
            yield kind._replace(spans=tuple(spans))
        spans = []
        kind = PLAIN_PARAGRAPH
        if divider == "hr":
            yield Paragraph((), is_rule=True)
        elif divider in ("ol", "ul"):
            number = 0 if divider == "ol" else None
        elif divider == "li" and number is None:
            kind = Paragraph((), BULLETS[0])
        elif divider == "li" and number is not None:
            number += 1
            kind = Paragraph((), f"{number}.")
    if kind is not paragraph:
        spans = _trimmed(spans)
    if spans or kind is paragraph:
        yield kind._replace(spans=tuple(spans))


def _trimmed(spans: list[Span]) -> list[Span]:
    """Take the spaces and the line breaks off the start of some spans."""
    for index, span in enumerate(spans):
        if text := span.text.lstrip():
            return [span._replace(text=text), *spans[index + 1 :]]
    return []
