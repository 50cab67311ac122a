"""The main window: its rail of places, menus, preferences and help."""
