"""A laid-out kit to a target's folder of files."""
