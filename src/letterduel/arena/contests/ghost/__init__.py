"""Ghost in the arena: every player against every other, in both seats."""
