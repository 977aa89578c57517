"""The user's own parts: reading them, and making a song of them."""
