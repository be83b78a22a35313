"""Typed text to paragraphs of spans."""
