"""Homework on a list: setting it, doing it, and its marks."""
