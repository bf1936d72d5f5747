"""Hangman solved exactly. docs/research/strategies.md explains the method."""
