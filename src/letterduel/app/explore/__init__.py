"""Questions for the solvers and the dictionary."""
