"""The menus, each in its own file."""
