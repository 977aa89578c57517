"""A strict stand-in for Live 12, made from published notes on its API. It is not Live.

It runs in a Python of its own with only the standard library. Whatever has a public name here is
in `ableton-live-stubs`, with the same type; `test_types.py` checks that.
"""
