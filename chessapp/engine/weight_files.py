"""Reads the networks' weights, which the scripts in tools/ write."""

from array import array

from chessapp.resource_files import resource_path


def read_weights(name: str) -> "array[int]":
    """The file is nothing but int16s, little-endian like every system that Qt's wheels run on."""
    return array("h", resource_path(f"engine/{name}").read_bytes())
