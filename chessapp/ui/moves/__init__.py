"""The list of moves, and browsing and annotating them."""
