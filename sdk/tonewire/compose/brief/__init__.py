"""Briefs as people type them."""
