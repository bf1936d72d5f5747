"""Daily games, puzzles and drills, and a player's record."""
