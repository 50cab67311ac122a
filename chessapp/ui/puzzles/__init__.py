"""The Puzzles place."""
