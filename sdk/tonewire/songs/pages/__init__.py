"""Pages to listen on: one file each, with no server and no network."""
