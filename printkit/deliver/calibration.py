"""Writing the calibration sheet."""

from pathlib import Path
from tempfile import TemporaryDirectory

from printkit.base.languages import ENGLISH, parse_language
from printkit.base.problems import Fault, PrintkitError, Problems, UsageError
from printkit.base.saving import FileChange, contents_of, save
from printkit.content.editions.own_words import OwnWords, shipped, shipped_codes
from printkit.deliver.job_options import plan_job
from printkit.deliver.names import refuse_reserved
from printkit.deliver.options import PrintOptions
from printkit.deliver.output_folder import output_folder
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.calibration import calibration_pages
from printkit.impose.labels import Lettering

_NAME = "calibration.pdf"


def write_calibration(options: PrintOptions, out: Path | None, lang: str | None = None) -> Path:
    try:
        language = parse_language(lang) if lang else ENGLISH
    except Fault as fault:
        raise UsageError(fault.message, fault.hint) from None
    if language.base != ENGLISH.base and not shipped(language).translations:
        raise UsageError(f"printkit has no words of its own in {language.name}", f"it has {', '.join(shipped_codes())}")
    problems = Problems()
    job = plan_job(options._replace(target="home"), problems)
    for problem in problems.in_file_order():
        if problem.severity == "error":
            raise PrintkitError(f"{problem.file}:{problem.line}: {problem.message}", problem.hint)
    pages = calibration_pages(job.sheet, Lettering(OwnWords(language, [shipped(language)])))
    folder = output_folder(out)
    refuse_reserved(folder)
    path = folder / _NAME
    before = contents_of(path, folder)
    with TemporaryDirectory(prefix="printkit-") as scratch:
        pdf = Path(scratch, _NAME)
        write_pdf(pages, pdf, PdfOptions("Printer calibration", duplex=job.flip))
        save(FileChange(path, before, pdf.read_bytes()), within=folder)
    return path
