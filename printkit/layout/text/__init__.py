"""Text: shaping, line breaking and drawing."""
