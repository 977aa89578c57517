"""Telling which drum each file in a folder of one-shots is."""
