"""Read-only evidence from Bitwig's installed DSP image."""
