"""A Hangman word that one person sets, and anyone with its link may try."""
