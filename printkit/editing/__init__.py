"""Changing a user's files: each edit is spliced in at the value's own place, read back, and can be undone."""
