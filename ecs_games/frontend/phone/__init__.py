"""Serves a game to browsers, which act as its screen, speaker and touch pad."""
