"""What a patch's wiring shows about it."""
