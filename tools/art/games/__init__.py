"""One module a content folder; its `IMAGES` maps each file name to the function that paints it."""
