"""Writing the calibration sheet."""

from dataclasses import replace
from pathlib import Path

from printkit.base.problems import PrintkitError, Problems
from printkit.deliver.job_options import plan_job
from printkit.deliver.options import PrintOptions
from printkit.deliver.staging import replacing
from printkit.export.options import PdfOptions
from printkit.export.pdf import write_pdf
from printkit.impose.calibration import calibration_pages
from printkit.impose.labels import Lettering

_NAME = "calibration.pdf"


def write_calibration(options: PrintOptions, out: Path) -> Path:
    problems = Problems()
    job = plan_job(replace(options, target="home"), problems)
    for problem in problems.in_file_order():
        if problem.severity == "error":
            raise PrintkitError(f"{problem.file}:{problem.line}: {problem.message}", problem.hint)
    pages = calibration_pages(job.sheet, Lettering())
    with replacing(out) as staging:
        write_pdf(pages, staging.path(_NAME), PdfOptions("Printer calibration", duplex=job.flip))
        staging.commit()
    return out / _NAME
