"""A pack and where it lives: opening, checking, making, installing and sharing one."""
