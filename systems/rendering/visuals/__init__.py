"""How each mechanic looks. Its `register()` names its module here, which is imported only when something draws."""
