"""Fetching a player's games from lichess and chess.com, over any transport."""
