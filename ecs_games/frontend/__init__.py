"""The play loop and its menus, and the adapters that connect them to a screen."""
