"""Every sample is drawn as its reference picture shows."""

import pytest

from tests.reference import samples
from tests.reference.comparing import mismatch, opened

ADVICE = (
    "Run python scripts/renew_references.py, look at what it shows, and keep the new pictures only if they are right."
)


@pytest.mark.parametrize("group", samples.groups())
def test_samples_are_drawn_as_their_pictures_show(group):
    faults = []
    for name, drawn in samples.draw(group).items():
        path = samples.kept_at(group, name)
        if fault := mismatch(opened(path), drawn) if path.exists() else "has no picture":
            faults.append(f"{group}/{name} {fault}")
    assert not faults, "\n".join([*faults, ADVICE])


def test_every_picture_has_a_sample():
    assert not samples.strays(), ADVICE
