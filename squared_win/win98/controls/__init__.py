"""What a dialog is filled with."""
