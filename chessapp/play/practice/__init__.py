"""What the Puzzles place can be set to practise, and what each result changes."""
