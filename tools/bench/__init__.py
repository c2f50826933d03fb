"""Times us and other Python engines on the same work. Run `python -m tools.bench --help`."""
