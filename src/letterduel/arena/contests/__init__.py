"""What the arena needs of a game, and that for each of the two."""
