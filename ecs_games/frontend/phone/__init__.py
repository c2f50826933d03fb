"""Plays a game in a browser: this machine runs and draws it, and the page is its screen, speaker and touch pad."""
