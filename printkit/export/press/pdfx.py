"""What makes a PDF a PDF/X file: its pages prepared for the press, its output intent and its labels."""

import os
import re
import uuid
from datetime import UTC, datetime
from html import escape

from printkit.base.frames import Page
from printkit.base.geometry import Rect
from printkit.base.problems import PrintkitError
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.operators import text_string
from printkit.export.options import Press
from printkit.export.press.backdrop import Backdrop
from printkit.export.press.black_ink import BlackInk
from printkit.export.press.flatten import Flattener
from printkit.export.press.hairlines import Hairlines
from printkit.export.press.inks import Inks
from printkit.export.press.pictures import PressPictures
from printkit.export.press.profiles import load_profile

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
{}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class PressFile:
    def __init__(self, press: Press) -> None:
        self._profile = load_profile(press.profile)
        self._flat = press.standard != "PDF/X-4"
        if self._flat and self._profile.version > 2:
            message = f'the profile "{self._profile.description}" is of a version that PDF/X-1a does not allow'
            raise PrintkitError(message, "ask the shop for its ICC version 2 profile")
        self.inks = Inks(self._profile, press.ink_limit)
        self.pictures = PressPictures(self.inks, self._profile, press.lossless)
        self.page_entries: PdfEntries = {}
        ground = Backdrop()
        self._passes = [Hairlines().page, BlackInk(ground, self.inks, self.pictures).page]
        if self._flat:
            self.version = (1, 4)
            self._passes.append(Flattener(ground, self.inks).page)
        else:
            self.version = (1, 6)
            self.page_entries = {"Group": {"S": "/Transparency", "CS": self.inks.space}}

    def prepared(self, page: Page) -> Page:
        frame = page.frame
        for rewrite in self._passes:
            frame = rewrite(frame)
        trim = page.trim or Rect(0.0, 0.0, frame.width, frame.height)
        return page._replace(frame=frame, trim=trim, bleed=page.bleed or trim)

    def labels(self, document: PdfFile, about: dict[str, str]) -> tuple[PdfEntries, PdfEntries]:
        """Return entries for the catalog, and the whole Info dictionary."""
        about = {key: _NOT_IN_XML.sub(" ", text) for key, text in {"Title": "Untitled", **about}.items()}
        profile = self._profile
        now = _now()
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFX",
            "OutputConditionIdentifier": text_string(profile.condition or "Custom"),
            "Info": text_string(profile.description),
            "DestOutputProfile": document.add_stream({"N": 4}, profile.data),
        }
        if profile.condition:
            intent["RegistryName"] = "(http://www.color.org)"
        catalog: dict[str, object] = {"OutputIntents": [document.add(intent)]}
        about["CreationDate"] = about["ModDate"] = now.strftime("D:%Y%m%d%H%M%S+00'00'")
        if self._flat:
            about["GTS_PDFXVersion"] = about["GTS_PDFXConformance"] = "PDF/X-1a:2003"
        else:
            about["GTS_PDFXVersion"] = "PDF/X-4"
            entries = {"Type": "/Metadata", "Subtype": "/XML", "Filter": None}
            catalog["Metadata"] = document.add_stream(entries, _xmp(about, now, document.digest()))
        return catalog, {**{key: text_string(text) for key, text in about.items()}, "Trapped": "/False"}


def _now() -> datetime:
    if fixed := os.environ.get("SOURCE_DATE_EPOCH", "").strip():
        return datetime.fromtimestamp(int(fixed), UTC)
    return datetime.now(UTC)


def _xmp(about: dict[str, str], now: datetime, digest: str) -> bytes:
    author = escape(about.get("Author", ""))
    properties = {
        "dc:format": "application/pdf",
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(about["Title"])}</rdf:li></rdf:Alt>',
        "dc:creator": author and f"<rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq>",
        "pdf:Producer": escape(about["Producer"]),
        "pdf:Trapped": "False",
        **dict.fromkeys(("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), now.isoformat(timespec="seconds")),
        "xmpMM:DocumentID": f"uuid:{uuid.uuid5(uuid.NAMESPACE_OID, digest + ascii(about['Title']))}",
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
        "pdfxid:GTS_PDFXVersion": about["GTS_PDFXVersion"],
    }
    return _XMP.format("\n".join(f"<{key}>{value}</{key}>" for key, value in properties.items() if value)).encode()
