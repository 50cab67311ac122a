"""Measuring and improving a person's play."""
