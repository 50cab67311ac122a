"""The Learn place."""
