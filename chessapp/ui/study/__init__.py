"""The Study place."""
