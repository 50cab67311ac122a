"""The Play place."""
