"""Hangman in the arena: every guesser against every executioner."""
