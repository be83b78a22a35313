"""The stages in order, behind load, check and build."""
