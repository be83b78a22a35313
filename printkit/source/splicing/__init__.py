"""Changing a value where it is typed. An edit is kept only if the new text reads back with just that change."""
