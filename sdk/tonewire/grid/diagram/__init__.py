"""Drawing a patch."""
