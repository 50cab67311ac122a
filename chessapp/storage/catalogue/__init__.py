"""What works across the games of the library: collections, filters, imports and the search by position."""
