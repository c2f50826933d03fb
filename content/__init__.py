"""The shipped games, one folder each; the small ones in `starters`; and `common` and `parts`, for any to include."""
