"""What Bitwig's API cannot do, done through its files: saved projects in, presets out."""
