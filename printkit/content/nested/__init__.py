"""Nested data, from JSON and YAML files: which of its parts print, and in what words."""
