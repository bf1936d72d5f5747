"""The commands of `letterduel ghost`."""
