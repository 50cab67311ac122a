"""The lessons of the Learn place: reading their files, and judging moves by each kind of goal."""
