"""Scripts for maintainers. Run each from the checkout as `python -m tools.NAME`."""
