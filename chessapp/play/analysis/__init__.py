"""Engines at work for the window: analysing, reviewing and weighing moves."""
