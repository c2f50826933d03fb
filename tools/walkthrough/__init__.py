"""Programs that play a game from its start to its end, and write the scenario that does the same."""
