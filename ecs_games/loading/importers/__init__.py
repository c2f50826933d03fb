"""Levels as other programs save them. Each reader makes an `Imported`, and `compiling` makes a level of that."""
