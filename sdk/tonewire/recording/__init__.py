"""Hearing a host: auditioning a passage, recording it, and capturing what was played."""
