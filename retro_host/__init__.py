"""What both games ask of the computer that they run on. Nothing here knows either game."""
