"""What a person's games say when they are taken together."""
