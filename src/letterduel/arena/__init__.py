"""Tournaments between programs, in Hangman and in Ghost."""

import lazy_loader

# Lazily, so that a bot's process loads no strategy unless the bot asks for one.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
