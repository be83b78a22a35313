"""What the makers of each kind of output share during one delivery."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from printkit.base.problems import Problem, plural
from printkit.deliver.job import Job
from printkit.deliver.manifest import Entry
from printkit.deliver.staging import Staging
from printkit.impose.labels import Lettering
from printkit.layout.kit import Deck, Document, Kit

Typeset = Callable[[str, Mapping[str, object]], Document]
Progress = Callable[[str, int, int], None]  # what is being made, how many steps are done, and of how many


@dataclass(frozen=True)
class Run:
    kit: Kit
    job: Job
    staging: Staging
    suffix: str
    typeset: Typeset
    progress: Progress
    lettering: Lettering = field(default_factory=Lettering)
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def entry(self, component: Deck | Document, ending: str, pages: int, **details: object) -> Entry:
        """The manifest's record of a component's file, whose name ends with `ending`."""
        name, size = component.name, component.size
        details = {"title": component.title, "width": round(size.width, 2), "height": round(size.height, 2), **details}
        path = name + self.suffix + ending
        return Entry(path, component.kind, name, self.suffix, component.count, size.label, pages, details=details)

    def labelled(self, component: Deck | Document) -> Deck | Document:
        """With the title that its sheets' margins should carry."""
        game = self.lettering.printable(self.kit.title, self.kit.name)
        own = self.lettering.printable(component.title, component.name)
        return replace(component, title=" · ".join(dict.fromkeys(filter(None, (game, own)))))

    def title_of(self, component: Deck | Document) -> str:
        return ": ".join(dict.fromkeys(filter(None, (self.kit.title, component.title)))) or component.name


def counted(component: Deck | Document) -> str:
    """'12 cards', or '4 copies'."""
    if isinstance(component, Deck):
        return plural(component.count, component.kind.removesuffix("s"))
    return "1 copy" if component.copies == 1 else f"{component.copies:,} copies"
