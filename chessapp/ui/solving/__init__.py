"""What Puzzles, Learn and a retry share: the screen for an exercise, and pages to choose one from."""
