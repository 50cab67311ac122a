"""Playing like people of a given rating."""
