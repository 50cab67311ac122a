"""Widgets and services that several places share."""
