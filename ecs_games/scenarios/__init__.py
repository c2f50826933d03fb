"""Scenarios: levels with a script, and what must be true afterwards."""
