"""Parses and checks expressions, and compiles them to closures. Nothing here reaches `eval` or a Python attribute."""
