"""Putting an extension where its DAW finds it, and telling why it does not answer."""
