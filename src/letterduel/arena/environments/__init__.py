"""Both games as text, for language models."""
