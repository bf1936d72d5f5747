"""Games that fill the terminal, and take a key for a move."""
