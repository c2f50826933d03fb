"""What mechanics build on. Nothing here is a system."""
