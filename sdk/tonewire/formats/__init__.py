"""MIDI, DAWproject and Bitwig's file container."""
