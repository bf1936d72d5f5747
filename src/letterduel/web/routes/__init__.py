"""What each request under /api/v1 does, one module a subject. They know no web framework, so
that the server and the static site both run them."""

SUBJECTS = {
    "games": ("games",),
    "practice": ("exercises", "record"),
    "puzzles": ("puzzles",),
    "lists": ("lists",),
    "homework": ("lists", "homework", "games"),
    "explorer": ("explore",),
    "about": ("catalog", "words", "qr"),
}
"""Each module, and how its paths begin."""
