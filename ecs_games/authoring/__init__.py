"""Tools for those who write content: the starter game, the schema and the reference."""
