"""My Games, and keeping every game in it."""
