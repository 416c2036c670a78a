"""What a running game holds: its settings and pictures, a pack on trial, and the saved game."""
