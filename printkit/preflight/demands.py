"""What a PDF is held to."""

from dataclasses import dataclass

from printkit.base.units import INCH


@dataclass(frozen=True)
class Demands:
    standard: str | None = None  # "PDF/X-4" or "PDF/X-1a"; None takes whichever the file claims
    bleed: float = 0.0  # points beyond the trim
    safe_zone: float = INCH / 8  # points inside the trim
    ink_limit: int = 300  # per cent
    min_dpi: float = 300
