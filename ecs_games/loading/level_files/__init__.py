"""Which file holds which levels."""
