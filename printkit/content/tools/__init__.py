"""The files of other card tools. Each tool is a description in assets/tools/, and no code here knows any by name."""
