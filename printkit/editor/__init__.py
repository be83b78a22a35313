"""The preview's page with editing: the commands that it sends, the views that it shows, and its own scripts."""
