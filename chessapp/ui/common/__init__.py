"""Widgets and services that several features share."""
