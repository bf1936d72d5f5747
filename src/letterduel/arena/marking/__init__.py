"""Marking an executioner against the rule that it was asked to follow."""
