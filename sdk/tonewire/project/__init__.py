"""What the operations on a host's project share: its state, its controls and its music."""
