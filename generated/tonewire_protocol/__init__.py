# Generated from protocol/ by `python -m codegen`. Do not edit.
"""Tonewire's protocol in Python. Programs import `tonewire`, which re-exports what they need."""
