"""The shipped games, one folder each, and `common`, which any game can include."""
