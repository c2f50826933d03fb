"""Paints the PNGs under content/*/images. Run `python -m tools.art [GAME...]`."""
