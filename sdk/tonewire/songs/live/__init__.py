"""A song as a Live Project: samples of its patches, stock effects, and audio where they fail."""
