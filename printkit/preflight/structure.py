"""Judges a file's PDF/X labels, and what PDF/X forbids a file to hold."""

from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

import pikepdf

from printkit.preflight.errors import READ_ERRORS
from printkit.preflight.margins import is_on_piece
from printkit.preflight.report import Finding, error, quoted

X1A = "PDF/X-1a"
X4 = "PDF/X-4"
_NEWEST_PDF = {X1A: "1.4", X4: "1.6"}
_XMP_KEYS = (
    *("GTS_PDFXVersion", "DocumentID", "VersionID", "RenditionClass"),
    *("CreateDate", "ModifyDate", "MetadataDate", "title", "Trapped"),
)


def family(label: str) -> str | None:
    """Say which of the two standards that preflight knows a label names."""
    if label.startswith("PDF/X-1"):
        return X1A
    return X4 if label == X4 else None


def claimed(pdf: pikepdf.Pdf) -> str:
    return str(_info(pdf).get("/GTS_PDFXVersion", "")) or _xmp(pdf).get("GTS_PDFXVersion", "")


def file_findings(pdf: pikepdf.Pdf, standard: str) -> Iterator[Finding]:
    for fault in (*_label_faults(pdf, standard), *_intent_faults(pdf, standard), *_forbidden(pdf, standard)):
        yield error("pdfx", fault, f"export the file again as {standard}")


def page_findings(page: Any, standard: str) -> Iterator[Finding]:
    kinds = {str(note.get("/Subtype")) for note in page.get("/Annots", []) if is_on_piece(page, note)}
    if kinds - {"/PrinterMark", "/TrapNet"}:
        yield error("pdfx", "the page has links, comments or form fields", f"export the file again as {standard}")
    if "/AA" in page:
        yield error("pdfx", "the page has actions", f"export the file again as {standard}")


def _info(pdf: pikepdf.Pdf) -> Any:
    info = pdf.trailer.get("/Info")
    return info if isinstance(info, pikepdf.Dictionary) else {}


def _xmp(pdf: pikepdf.Pdf) -> dict[str, str]:
    """Read each property by its bare name, whether it is written as an element or an attribute."""
    stream = pdf.Root.get("/Metadata")
    if not isinstance(stream, pikepdf.Stream):
        return {}
    try:
        root = ElementTree.fromstring(stream.read_bytes())
    except (ElementTree.ParseError, *READ_ERRORS):
        return {}
    found: dict[str, str] = {}
    for description in root.iter("{http://www.w3.org/1999/02/22-rdf-syntax-ns#}Description"):
        elements = {part.tag: next(filter(None, map(str.strip, part.itertext())), "") for part in description}
        found |= {name.rpartition("}")[2]: text for name, text in {**description.attrib, **elements}.items()}
    return found


def _label_faults(pdf: pikepdf.Pdf, standard: str) -> Iterator[str]:
    info = _info(pdf)
    label = claimed(pdf)
    if not label:
        yield f"the file has no {standard} label"
    elif family(label) != standard:
        yield f"the file is labelled {quoted(label)}, not {standard}"
    if max(pdf.pdf_version, str(pdf.Root.get("/Version", "/"))[1:]) > _NEWEST_PDF[standard]:
        yield f"the file's PDF version is newer than {_NEWEST_PDF[standard]}, the newest that {standard} allows"
    missing = [key for key in ("Title", "CreationDate", "ModDate") if not str(info.get(f"/{key}", ""))]
    if missing and standard == X1A:  # X-4 keeps these in its XMP
        yield f"the document information lacks {', '.join(missing)}"
    xmp = _xmp(pdf) if standard == X4 else {}
    trapped = str(info.get("/Trapped", xmp.get("Trapped", ""))).lstrip("/")
    if trapped not in ("True", "False"):
        yield "the document information does not say whether the file is trapped"
    if "/ID" not in pdf.trailer:
        yield "the file has no ID"
    if standard == X4:
        if missing := [key for key in _XMP_KEYS if not xmp.get(key)]:
            yield f"the XMP metadata lacks {', '.join(missing)}"
        elif (xmp["title"], xmp["Trapped"]) != (str(info.get("/Title", xmp["title"])).strip(), trapped):
            yield "the XMP metadata disagrees with the document information"


def _intent_faults(pdf: pikepdf.Pdf, standard: str) -> Iterator[str]:
    root: Any = pdf.Root
    intents = [intent for intent in root.get("/OutputIntents", []) if intent.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1:
        yield f"the file has {len(intents) or 'no'} output intents, and needs one to name its press"
        return
    if not str(intents[0].get("/OutputConditionIdentifier", "")):
        yield "the output intent does not name its printing condition"
    profile = intents[0].get("/DestOutputProfile")
    if not isinstance(profile, pikepdf.Stream):
        if standard == X4 or "/RegistryName" not in intents[0]:  # X-1a may name a registered condition instead
            yield "the output intent has no embedded profile"
        return
    header = profile.read_bytes()[:40]
    if header[12:16] != b"prtr" or header[36:] != b"acsp":
        yield "the output intent's profile is not a printer's"
    elif standard == X1A and header[16:20] not in (b"CMYK", b"GRAY"):
        yield f"the output intent's profile is not for CMYK or grey, as {X1A} needs"


def _forbidden(pdf: pikepdf.Pdf, standard: str) -> Iterator[str]:
    root: Any = pdf.Root
    if pdf.is_encrypted:
        yield "the file is encrypted"
    if root.get("/AcroForm", {}).get("/Fields"):
        yield "the file has form fields"
    opens = isinstance(root.get("/OpenAction"), pikepdf.Dictionary)
    if opens or "/AA" in root or "/JavaScript" in root.get("/Names", {}):
        yield "the file has actions or scripts"
    streams = [part for part in pdf.objects if isinstance(part, pikepdf.Stream)]
    names: set[str] = set()
    for stream in streams:
        used = stream.get("/Filter")
        filters = used.as_list() if isinstance(used, pikepdf.Array) else [used]
        names.update(map(str, filters))
    if "/LZWDecode" in names:
        yield "the file uses LZW compression"
    if standard == X1A and ("/JPXDecode" in names or any(stream.get("/Type") == "/ObjStm" for stream in streams)):
        yield f"the file uses object streams or JPEG 2000, which are newer than {X1A}"
