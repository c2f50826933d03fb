"""Synthesises every sound the games ship with. Run `python -m tools.sounds [GAME...]`."""
