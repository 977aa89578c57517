"""A stored song, role by role, as it stands in a project."""
