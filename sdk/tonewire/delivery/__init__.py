"""A whole song into a project: plan what differs, then carry that out once.

Planning compares three things: the project, the song, and the revision that was last delivered.
Where the project still holds what was delivered, the song's change is made. Where only the user
has changed something, it is kept. Where both have, that is a collision.

A `Route` only reads and lists steps. `applying` sends them in as few exchanges as the host allows.
"""
