"""Styles as data: one TOML file each under `data/`, laid over `common.toml` and `hooks.toml`."""
