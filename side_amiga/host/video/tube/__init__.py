"""A picture tube, drawn with OpenGL. Nothing here is imported until one is wanted."""
