"""Presentation systems. They read the world and its events, and write only to a view.

A `Composer` turns a scene into a `Frame` of plain draw data, which `gl` executes. Nothing else here needs OpenGL.
The scene's axes are right-handed with y up, whatever the camera: see `Space`.
"""
