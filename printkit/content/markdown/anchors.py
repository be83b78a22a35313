"""Places that links lead to, where no heading stands."""

import re

from printkit.base.places import Place
from printkit.content.markdown.pages import BookPage
from printkit.content.markdown.section_list import keys_at
from printkit.source.nodes import Table

_BREWED_PAGE = re.compile(r"[(\"]#p([0-9]{1,3})[)\"]")


def with_named_pages(sections: list[Table], page: BookPage) -> list[Table]:
    """Name the pages that links lead to as Homebrewery's do: #p3 is what follows the second page break."""
    cited = {int(number) for line in page.source.file.lines if "#p" in line for number in _BREWED_PAGE.findall(line)}
    if not cited:
        return sections
    result = []
    number = 1
    for index, section in enumerate(sections):
        if index == 0 and 1 in cited:
            result.append(anchor("p1", section.place))
        if "new_page" not in section.values:
            result.append(section)
            continue
        number += 1
        result.append(section)
        if number in cited:
            result.append(anchor(f"p{number}", section.place))
    return result


def anchor(name: str, place: Place) -> Table:
    return keys_at(place, use="book/anchor", with_=keys_at(place, id=name))
