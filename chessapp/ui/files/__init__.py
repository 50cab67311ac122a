"""Opening, pasting and saving PGN files."""
