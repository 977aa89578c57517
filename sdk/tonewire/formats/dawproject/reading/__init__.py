"""Reading a DAWproject, whichever program wrote it."""
