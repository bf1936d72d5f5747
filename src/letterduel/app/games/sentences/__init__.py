"""What a game says as it is played."""
