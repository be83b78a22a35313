"""Judges finished sides and pages: nothing is hidden, faint or cut off in silence."""
