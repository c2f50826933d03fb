"""Pure functions over plain data. Nothing here knows the world or a component."""
