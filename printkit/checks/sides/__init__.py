"""Looks at each finished side for words that are hidden or faint, and icons that are cut."""
