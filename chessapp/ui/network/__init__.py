"""Network games in the window."""
