"""Verdicts that need a large picture to be decoded, kept so that a rebuild decodes only those that changed."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

import pikepdf

from printkit.base.disk_cache import code_stamp, kept, prune, user_cache

_Verdict = TypeVar("_Verdict")
_MOST_CACHED = 40_000_000  # bytes
_WORTH_KEEPING = 40_000  # pixels
_TEXT = {"BT", "ET", "Tf", "Td", "TD", "Tm", "T*", "Tj", "TJ", "Ts", "BDC", "EMC"}


class PictureCache:
    """For files that printkit has just written. A key is a digest of the file's own objects, wherever they now lie."""

    def __init__(self, is_on: bool) -> None:
        self._is_on = is_on
        self._is_used = False
        self._folder = user_cache() / "preflight"
        self._digests: dict[tuple[int, int], str] = {}

    def of_image(self, image: Any, judge: Callable[[], _Verdict]) -> _Verdict:
        is_large = int(image.Width) * int(image.Height) >= _WORTH_KEEPING
        if self._is_on and is_large:
            return self._kept(self._digest(image), judge)
        return judge()

    def of_page(self, page: Any, pixels: int, question: object, judge: Callable[[], _Verdict]) -> _Verdict:
        """Keep a verdict that the page's text has no bearing on. One new letter changes every page's font."""
        if not self._is_on or pixels < _WORTH_KEEPING:
            return judge()
        return self._kept(repr((question, self._drawing(page), self._digest(page.get("/Group")))), judge)

    def finish(self) -> None:
        if self._is_used:
            prune(self._folder, _MOST_CACHED)

    def _kept(self, about: str, judge: Callable[[], _Verdict]) -> _Verdict:
        self._is_used = True
        name = hashlib.sha256(about.encode()).hexdigest()
        data = kept(self._folder / name[:32], name.encode() + code_stamp(), lambda: json.dumps(judge()).encode())
        verdict: _Verdict = json.loads(data)
        return verdict

    def _drawing(self, holder: Any) -> str:
        """Write out a page's or a form's operators but for its text, with a digest of what each name stands for."""
        named: dict[str, Any] = {}
        for kind, parts in holder.get("/Resources", {}).items():
            if kind != "/ProcSet":
                named |= dict(parts.items())
        steps = []
        for instruction in pikepdf.parse_content_stream(holder):
            operator = str(instruction.operator)
            if operator in _TEXT:
                continue
            steps.append(operator)
            for operand in instruction.operands:
                if isinstance(operand, pikepdf.Name):
                    operand = named.get(str(operand), operand)
                steps.append(self._digest(operand))
        return " ".join(steps)

    def _digest(self, part: Any) -> str:
        if not isinstance(part, pikepdf.Object):
            return str(part)
        if not part.is_indirect:
            return self._contents(part)
        if part.objgen not in self._digests:
            self._digests[part.objgen] = hashlib.sha256(self._contents(part).encode()).hexdigest()
        return self._digests[part.objgen]

    def _contents(self, part: Any) -> str:
        if isinstance(part, pikepdf.Array):
            return repr([self._digest(element) for element in part.as_list()])
        if not isinstance(part, pikepdf.Dictionary | pikepdf.Stream):
            return repr(part.unparse())
        keys = sorted(part.keys() - {"/Length", "/Resources"})
        entries = repr([(key, self._digest(part[key])) for key in keys])
        if not isinstance(part, pikepdf.Stream):
            return entries
        if "/BBox" in part:  # a form
            return entries + self._drawing(part)
        return entries + hashlib.sha256(part.read_raw_bytes()).hexdigest()
