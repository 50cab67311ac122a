"""What a person can be doing with a game: playing, studying or solving."""
