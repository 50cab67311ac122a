"""Text as a search compares it."""

import unicodedata


def folded(text: str) -> str:
    """In small Latin letters with no accents, so that "bjorn" finds Bjørn."""
    if text.isascii():
        return text.lower()
    from anyascii import anyascii

    # Accents go first, as they did in the words that version 1.0 stored.
    return anyascii(unicodedata.normalize("NFKD", text.casefold())).lower()


def folded_column(name: str) -> str:
    """The same in SQL, where only text that is not ASCII calls on Python. `words` too may hold such text."""
    return f"iif(length({name}) = length(CAST({name} AS BLOB)), lower({name}), folded({name}))"
