"""The abandoned laboratory."""

from tools.art.games.outbreak import backdrop, tiles

IMAGES = {"metal": tiles.metal, "lab": backdrop.lab}
