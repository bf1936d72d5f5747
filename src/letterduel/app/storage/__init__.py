"""The database. Each feature's own tables are in its folder."""
