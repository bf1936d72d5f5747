"""Users' own word lists, and lessons on them."""
