"""Whether a picture in a line has enough pixels."""

from printkit.base.frames import Picture
from printkit.base.geometry import Rect
from printkit.base.units import INCH, MM
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import LEAST_DPI, Misfit, Surface
from printkit.layout.kinds.image import ImageBox
from printkit.layout.text.flow import Icon

_SMALL = 20 * MM  # one that is no larger is read as a sign, and not looked into
_LEAST_DPI_IF_SMALL = 90  # so that only enlarging it past its size on a screen is told


def check_resolution(picture: Icon, type_size: float, box: Box, surface: Surface, x: float, y: float) -> None:
    items = picture.frame.items
    if not (picture.picture and len(items) == 1 and isinstance(items[0], Picture)):
        return
    zoom = picture.scale * type_size
    area = Rect(x, y, items[0].width * zoom, items[0].height * zoom)
    raster = items[0].raster
    dpi = raster.width * INCH / area.width
    least = LEAST_DPI if max(area.width, area.height) > _SMALL else _LEAST_DPI_IF_SMALL
    if dpi < least - 0.5:
        own_box = box._replace(kind="image", content=ImageBox(raster), source=picture.picture.place)
        surface.misfit(Misfit("coarse", own_box, area, dpi))
