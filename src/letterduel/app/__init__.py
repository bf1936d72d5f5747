"""What a user can ask for, a folder for each feature. It knows no terminal and no web framework."""
