"""Going over a game, and playing again from a mistake."""
