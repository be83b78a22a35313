"""SVG files, turned into frames."""
