"""Reading what Live saved."""
