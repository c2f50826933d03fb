"""Reads a game's folder into immutable data, and says where and why when it cannot."""
