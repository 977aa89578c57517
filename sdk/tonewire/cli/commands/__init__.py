"""One module for each subcommand. They import little, since `--help` imports them all."""
