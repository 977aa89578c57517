"""Scoped revision: change one thing in a plan, and prove that the locks held."""
