"""A desktop chess program."""

__version__ = "1.1.0"
