"""A level being played: the simulation, turns, scripts, state and saves."""
