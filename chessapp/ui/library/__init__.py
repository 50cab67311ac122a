"""The Library place, and keeping every game in the library."""
