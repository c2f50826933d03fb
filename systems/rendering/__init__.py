"""Presentation systems. They read the world and its events, and write only to a view.

The scene's axes are right-handed with y up, whatever the camera: see `Space`. Only `gpu`, `passes` and
`renderer` need OpenGL, so picking and the HUD's layout work without it.
"""
