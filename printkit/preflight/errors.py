"""What reading a broken PDF can raise."""

from pikepdf import exceptions

# Before 10.13, pikepdf's errors share no base class, and qpdf's own come through as RuntimeError, as PDFium's do.
READ_ERRORS = (
    exceptions.PdfError,
    exceptions.PdfParsingError,
    exceptions.DataDecodingError,
    exceptions.DependencyError,
    exceptions.InvalidPdfImageError,
    RuntimeError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    OSError,
)
