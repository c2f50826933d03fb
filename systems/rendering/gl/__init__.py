"""Executes frames with OpenGL 3.3. It alone imports ModernGL, and it knows no world, component or scene."""
