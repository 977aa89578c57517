"""Auditioning a passage and capturing MIDI: one plan, one confirmed write, a few later looks."""
