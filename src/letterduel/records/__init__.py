"""Saved games of either kind."""

from letterduel.records.files import SavedGame, load, save
from letterduel.records.ghost_games import SavedGhost, Seat
from letterduel.records.hangman_games import SavedHangman

__all__ = ["SavedGame", "SavedGhost", "SavedHangman", "Seat", "load", "save"]
