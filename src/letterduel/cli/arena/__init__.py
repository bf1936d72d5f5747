"""The commands of `letterduel arena`."""
