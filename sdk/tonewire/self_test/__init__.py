"""Trying a real DAW's primitives, for users to run where we cannot."""
