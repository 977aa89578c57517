"""Delivery into an open Live Set, through its own devices."""
