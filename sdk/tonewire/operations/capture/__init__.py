"""Recording a passage from a host: one sequence, three sources."""
