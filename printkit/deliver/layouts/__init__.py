"""Every output layout, by the name that a target gives it."""

from printkit.deliver.layouts.cutter import CutterLayout
from printkit.deliver.layouts.fold import FoldLayout
from printkit.deliver.layouts.pictures import PicturesLayout
from printkit.deliver.layouts.press import PressLayout
from printkit.deliver.layouts.sheets import SheetsLayout
from printkit.deliver.layouts.single import SingleLayout
from printkit.deliver.layouts.tabletop import TabletopLayout
from printkit.deliver.plan import OutputLayout

LAYOUTS: dict[str, OutputLayout] = {
    layout.name: layout
    for layout in (
        SheetsLayout(),
        FoldLayout(),
        SingleLayout(),
        CutterLayout(),
        PressLayout(),
        PicturesLayout(),
        TabletopLayout(),
    )
}
