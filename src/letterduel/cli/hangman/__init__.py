"""The commands of `letterduel hangman`."""
