"""A board with its panel, which every place is built on."""
