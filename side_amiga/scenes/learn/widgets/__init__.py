"""What the Learn screens are drawn with. All keep to the four pens, and none relies on colour alone."""
