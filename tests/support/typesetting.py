"""A typesetter, with short ways to set text and to read the result."""

from itertools import groupby

from printkit.base.color import BLACK
from printkit.base.frames import Frame, Page, Shape, TextRun
from printkit.base.geometry import rectangle
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.fonts.library import FontLibrary
from printkit.layout.text.typesetter import Typesetter
from printkit.template.text_style import TextStyle

PLACE = Place(SourceFile("deck.yaml"), 3)
SQUARE = Frame(50, 50, (Shape(0, 0, rectangle(50, 50), BLACK),), shared=True)


class Setter:
    def __init__(self):
        self.fonts, self.problems = FontLibrary(), Problems()
        self.typesetter = Typesetter(self.fonts, self.problems, lambda span, color: SQUARE)

    def prepare(self, *paragraphs, **style):
        whole = tuple(Paragraph((Span(one),)) if isinstance(one, str) else one for one in paragraphs)
        return self.typesetter.prepare(whole, TextStyle(**style), PLACE)

    def runs(self, text, width=1000, **style):
        return [item for item in self.prepare(text, **style).set(10, width).draw(0, 0) if isinstance(item, TextRun)]

    def lines(self, text, width=1000, **style):
        """Each line's words, from left to right."""
        by_line = groupby(self.runs(text, width, **style), key=lambda run: run.y)
        return ["".join(word.text for run in runs for word in run.words) for _, runs in by_line]

    def pdf(self, folder, text, size=100, width=500, **style):
        items = self.prepare(text, **style).set(size, width).draw(0, 0)
        write_pdf([Page(Frame(500, 300, tuple(items)))], folder / "text.pdf", PdfOptions("Text"))
        return folder / "text.pdf"

    @property
    def messages(self):
        return [problem.message for problem in self.problems.in_file_order()]
