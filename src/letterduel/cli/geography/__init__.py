"""The commands of `letterduel geography`."""
