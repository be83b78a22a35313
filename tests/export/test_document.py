"""What printkit counts on in ReportLab. Run these with a new version before its upper bound is raised."""

import re
import tomllib
from io import BytesIO
from pathlib import Path

import pikepdf

from printkit.export.document import PdfFile

ROOT = Path(__file__).parents[2]


def test_objects_are_written_at_once_in_any_order_and_the_table_points_at_each():
    out = BytesIO()
    file = PdfFile(out)
    tree = file.reserve()
    drawing = file.add_stream({"Filter": None}, b"0 0 5 5 re f")
    assert b"0 0 5 5 re f" in out.getvalue()
    page = file.add({"Type": "/Page", "Parent": tree, "MediaBox": [0, 0, 9.5, 9], "Contents": drawing, "Resources": {}})
    file.add({"Type": "/Pages", "Kids": [page], "Count": 1}, tree)
    file.finish({"Type": "/Catalog", "Pages": tree}, {"Title": "(Five)"})

    data = out.getvalue()
    offsets = [int(digits) for digits in re.findall(rb"(\d{10}) 00000 n", data)]
    assert [data[offset : offset + 7] for offset in offsets] == [b"%d 0 obj" % count for count in range(1, 6)]
    with pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
        assert pdf.pages[0].Contents.read_bytes() == b"0 0 5 5 re f"
        assert (pdf.docinfo.Title, pdf.trailer.Size, pdf.get_warnings()) == ("Five", 6, [])


def test_one_module_knows_reportlab_s_tables_and_its_version_has_an_upper_bound():
    users = [path.name for path in (ROOT / "printkit").rglob("*.py") if b"pdfdoc" in path.read_bytes()]
    assert users == ["document.py"]
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert [need for need in needs if need.startswith("reportlab") and "<" in need]
