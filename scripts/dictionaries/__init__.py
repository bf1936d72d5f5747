"""The recipe for every bundled list: `python -m scripts.dictionaries --help`."""
