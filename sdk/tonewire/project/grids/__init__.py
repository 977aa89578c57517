"""The work behind the operations on a project's Grid devices."""
