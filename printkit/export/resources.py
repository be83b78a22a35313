"""The fonts, pictures, forms and shadings of one PDF. Each is written once, however many paintings name it."""

from collections.abc import Mapping

from printkit.export.document import PdfEntries, PdfFile
from printkit.export.embedded_font import write_font
from printkit.export.glyph_codes import GlyphCodes
from printkit.export.images import EmbeddedImage, ImageEmbedder
from printkit.export.operators import LazyDict, numbers
from printkit.export.paintings import Blending, FontUse, Form, Painting, PictureUse, Resource, Shading

_KINDS: dict[type, str] = {FontUse: "Font", Blending: "ExtGState", Shading: "Shading"}  # any other is an XObject


class PdfResources:
    def __init__(self, document: PdfFile, images: ImageEmbedder) -> None:
        self._document = document
        self._images = images
        self._values: LazyDict[Resource, str] = LazyDict(self._add)  # what stands for each in a list of resources
        self._lists: dict[str, str] = {}
        self._pictures: LazyDict[PictureUse, EmbeddedImage] = LazyDict(lambda picture: images.of[picture.raster])

    def page_entries(self, painting: Painting) -> PdfEntries:
        """Write a page's painting, and return the page's Contents and Resources."""
        for picture, (width, height) in painting.pictures.items():
            self._pictures[picture].note_size(width, height)
        return {
            "Contents": self._document.add_stream({"Filter": "/FlateDecode"}, painting.data),
            "Resources": self._list_for(painting),
        }

    def finish(self, fonts: Mapping[FontUse, GlyphCodes]) -> None:
        """Embed the fonts and the pictures, which wait until all that is asked of them is known."""
        for use, codes in fonts.items():
            if use in self._values:
                write_font(self._document, codes, self._values[use])
        self._images.write()

    def _list_for(self, painting: Painting) -> str:
        kinds: dict[str, dict[str, str]] = {}
        for resource, name in painting.names.items():
            kind = _KINDS.get(type(resource), "XObject")
            kinds.setdefault(kind, {})[name] = self._values[resource]
        key = repr(kinds)
        if key not in self._lists:
            self._lists[key] = self._document.add(kinds)
        return self._lists[key]

    def _add(self, resource: Resource) -> str:
        if isinstance(resource, FontUse):
            return self._document.reserve()
        if isinstance(resource, Form):
            return self._add_form(resource)
        if isinstance(resource, Shading):
            return self._document.add(resource.entries)
        if isinstance(resource, PictureUse):
            return self._pictures[resource].reference
        if resource.mask is None:
            return f"<<{resource.entries}>>"
        return f"<<{resource.entries}/SMask<</S/Luminosity/G {self._values[resource.mask]}>>>>"

    def _add_form(self, form: Form) -> str:
        box = "[0 0 1 1]" if form.box.is_empty else f"[{numbers(form.box.grown(1.0))}]"
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": box,
            "Resources": self._list_for(form.painting),
            "Group": form.group,
            "Filter": "/FlateDecode",
        }
        return self._document.add_stream(entries, form.painting.data)
