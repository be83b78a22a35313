"""Numbers of things in messages."""


def plural(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"


def is_common(faulty: int, tried: int) -> bool:
    """Tell whether so many cards fail that what they share is more likely at fault than each of them."""
    return faulty >= 4 and faulty >= 0.8 * tried
