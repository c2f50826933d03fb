"""The games to choose from, which `run` shows when it is given none."""
