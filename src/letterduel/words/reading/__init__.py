"""Reading word lists as people really have them: bytes, then text, then entries."""
