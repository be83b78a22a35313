"""A rulebook in Markdown, read as the sections that it could have been written as in YAML."""
