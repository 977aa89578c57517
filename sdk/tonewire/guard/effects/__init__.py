"""How each kind of write shows in a later reading."""
