"""Starting games and playing them, alone or with friends."""
